import { type ReadonlySignal, signal, useComputed } from '@preact/signals';
import type { GameListener } from '../../../tetris/events.ts';
import type { Game } from '../../../tetris/game.ts';
import type { Clear } from '../../../tetris/scorecard.ts';
import { Effects } from '../canvas/effects.ts';
import { playSound } from '../sound/speaker.ts';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export interface Callout extends Clear {
  /** Tells one callout from the next. */
  serial: number;
  level: number;
  levelledUp: boolean;
}

/** A game as it is seen and heard. Whatever changes in between, everything is drawn once, by `show`. */
export class Scene {
  readonly effects = new Effects();
  readonly frame;
  readonly callout = signal<Callout>();
  /** While paused, so that a pause is no time to think. */
  readonly concealed = signal(false);

  constructor(private readonly game: () => Game) {
    this.frame = signal({ game: game(), time: 0 });
  }

  show(time: number): void {
    this.frame.value = { game: this.game(), time };
  }

  readonly listener: GameListener = {
    shifted: () => playSound('move'),
    touchedWall: () => playSound('wall'),
    turned: () => playSound('rotate'),
    held: () => playSound('move'),
    landed: () => playSound('land'),
    hardDropped: (rows) => {
      const { active } = this.game();
      if (active && !reducedMotion.matches) this.effects.dropTrail(active.piece, active.cells(), rows);
    },
    locked: (lock, clearedRows) => {
      const { lines, combo, piece, spin } = lock;
      playSound('lock');
      if (lines > 0) playSound('lineClear', { lines, combo: combo ?? 0 });
      if (lines > 0 || spin !== 'none') this.announce(lock);
      if (reducedMotion.matches) return;
      if (lines > 0) this.effects.lineBurst(clearedRows, piece);
      else this.effects.lockFlash(lock.cells);
    },
    ended: (ending) =>
      ending === 'finished' ? playSound('lineClear', { lines: 4, combo: 12 }) : playSound('gameOver'),
  };

  private announce(clear: Clear): void {
    const { level, pieces } = this.game().scorecard;
    const before = this.callout.peek()?.level ?? this.game().setup.rules.startLevel;
    this.callout.value = { ...clear, serial: pieces, level, levelledUp: level > before };
  }
}

/** Something read from the game at each frame. Whatever shows it is touched only when it changes. */
export function useLive<Value>(scene: Scene, read: (game: Game) => Value): ReadonlySignal<Value> {
  return useComputed(() => read(scene.frame.value.game));
}
