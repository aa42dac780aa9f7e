import type { GameListener, Lock } from '../../../tetris/events.ts';
import type { ShownGame } from '../../../tetris/shown-game.ts';
import type { Sound } from '../../sound/sounds.ts';
import type { Effects } from './effects.ts';

/** The stack is in danger when it is this near the top. */
const DANGER_ROWS = 4;

export const isInDanger = ({ field, ending }: ShownGame): boolean =>
  !ending && field.stackHeight > Math.max(field.height - DANGER_ROWS, field.height / 2);

const BY_LINES = ['lock', 'single', 'double', 'triple', 'tetris'] as const;

/** A combo climbs a major scale, in semitones. */
const COMBO_STEPS = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

type Play = (sound: Sound, semitones?: number) => void;

function soundLock({ lines, spin, combo, backToBack, perfectClear }: Lock, play: Play): void {
  play(BY_LINES[lines] ?? 'tetris');
  if (spin !== 'none') play('spin');
  if (backToBack) play('backToBack');
  if (combo) play('combo', COMBO_STEPS[Math.min(combo, COMBO_STEPS.length) - 1]);
  if (perfectClear) play('perfectClear');
}

/** Gives each thing that happens in a game its sound and its motion. */
export class Feedback implements GameListener {
  private waiting = 0;
  private inDanger = false;

  constructor(
    private readonly game: () => ShownGame,
    private readonly effects: Effects,
    private readonly play: Play,
  ) {
    this.look(false);
  }

  /** For what a game has no event of: garbage that has come to wait, and a stack that has grown too high. */
  look(tells = true): void {
    const game = this.game();
    const waiting = game.garbage.rows();
    const inDanger = isInDanger(game);
    if (tells && !game.ending) {
      if (inDanger && !this.inDanger) this.play('danger');
      if (waiting > this.waiting) {
        this.play('incoming');
        this.effects.garbageCame();
      }
    }
    this.waiting = waiting;
    this.inDanger = inDanger;
  }

  readonly shifted = () => this.play('move');
  readonly touchedWall = () => this.play('wall');
  readonly turned = () => this.play('rotate');
  readonly held = () => this.play('move');
  readonly landed = () => this.play('land');
  readonly ended: GameListener['ended'] = (ending) => this.play(ending === 'finished' ? 'finish' : 'gameOver');

  readonly hardDropped = (rows: number) => {
    const { active } = this.game();
    if (active && rows > 0) this.effects.dropped(active.piece, active.cells(), rows);
  };

  readonly locked = (lock: Lock, clearedRows: readonly number[]) => {
    soundLock(lock, this.play);
    this.effects.locked(lock, clearedRows);
  };

  readonly garbageRose = (rows: number) => {
    this.play('garbage');
    this.effects.garbageRose(rows);
  };
}
