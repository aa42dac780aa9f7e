import { signal } from '@preact/signals';
import type { Setup } from '../../../tetris/replay.ts';
import type { Action } from '../input/actions.ts';
import { LiveGame } from './live-game.ts';

export type Phase = 'counting' | 'playing' | 'paused' | 'over';
export type Move = Exclude<Action, 'pause' | 'retry'>;

const HELD_MOVES = ['left', 'right', 'softDrop'] as const;
type HeldMove = (typeof HELD_MOVES)[number];
const isHeldMove = (move: Move): move is HeldMove => HELD_MOVES.some((held) => held === move);

const COUNT_FROM = 3;
const COUNT_STEP_MS = 700;

/** The last stack stays in view this long, which also swallows the keys that were meant for the next piece. */
const LINGER_MS = 900;

/** One game from its count to its end: it turns the page's clock into game time. Every `time` is the page's. */
export class Round {
  readonly live: LiveGame;
  readonly phase = signal<Phase>('counting');
  readonly count = signal(COUNT_FROM);
  /** When the count ends, or ended. */
  private resumesAt: number;
  /** The game's time at that moment. */
  private resumesFromMs = 0;
  private endSeenAt: number | undefined;
  /** In the order pressed, because the later direction wins. */
  private readonly held = new Set<HeldMove>();

  constructor(setup: Setup, time: number) {
    this.live = new LiveGame(setup);
    this.resumesAt = time + COUNT_FROM * COUNT_STEP_MS;
  }

  tick(time: number): void {
    this.runCount(time);
    if (this.phase.value !== 'playing') return;
    this.live.advanceTo(this.gameMs(time));
    this.endSeenAt = this.live.game.ending ? (this.endSeenAt ?? time) : undefined;
    if (this.endSeenAt !== undefined && time - this.endSeenAt >= LINGER_MS) this.phase.value = 'over';
  }

  press(move: Move, time: number): void {
    this.runCount(time);
    const playing = this.phase.value === 'playing';
    if (isHeldMove(move)) {
      this.held.add(move);
      if (playing) this.live.play(this.gameMs(time), `+${move}`);
    } else if (playing && time >= this.resumesAt) {
      this.live.play(this.gameMs(time), move);
    }
  }

  release(move: Move, time: number): void {
    this.runCount(time);
    if (!isHeldMove(move) || !this.held.delete(move)) return;
    if (this.phase.value === 'playing') this.live.play(this.gameMs(time), `-${move}`);
  }

  pause(time: number): void {
    for (const move of [...this.held]) this.release(move, time);
    this.runCount(time);
    const ms = this.phase.value === 'playing' ? this.live.moveTo(this.gameMs(time)) : this.resumesFromMs;
    if (this.live.game.ending) return;
    this.resumesFromMs = ms;
    this.phase.value = 'paused';
  }

  resume(time: number): void {
    if (this.phase.value !== 'paused') return;
    this.resumesAt = time + COUNT_FROM * COUNT_STEP_MS;
    this.count.value = COUNT_FROM;
    this.phase.value = 'counting';
  }

  private gameMs(time: number): number {
    return this.resumesFromMs + Math.max(0, Math.floor(time - this.resumesAt));
  }

  private runCount(time: number): void {
    if (this.phase.value !== 'counting') return;
    this.count.value = Math.min(COUNT_FROM, Math.ceil((this.resumesAt - time) / COUNT_STEP_MS));
    if (time < this.resumesAt) return;
    this.phase.value = 'playing';
    for (const move of this.held) this.live.play(this.resumesFromMs, `+${move}`);
  }
}
