import type { Handling } from './options.ts';
import { MICROS_PER_MS, NEVER } from './time.ts';

export type Direction = -1 | 1;

/** DAS and ARR: which held direction counts, and when it next repeats. */
export class AutoShift {
  direction: Direction | 0 = 0;
  dueAt = NEVER;
  private bothHeld = false;
  /** With `arr` 0, the wait is over and the piece is kept against whatever stops it. */
  private pinning = false;

  constructor(private readonly handling: Handling) {}

  clone(): AutoShift {
    return Object.assign(new AutoShift(this.handling), this);
  }

  holds(direction: Direction): boolean {
    return this.bothHeld || this.direction === direction;
  }

  press(direction: Direction, now: number): void {
    this.bothHeld = this.direction !== 0;
    this.charge(direction, now);
  }

  release(direction: Direction, now: number): void {
    if (!this.holds(direction)) return;
    if (direction === this.direction) this.charge(this.bothHeld ? (-direction as Direction) : 0, now);
    this.bothHeld = false;
  }

  /** After a repeat. The beats before `uselessUntil` are skipped, so a key held against a wall costs no work. */
  repeated(now: number, uselessUntil: number): void {
    const beat = this.handling.arr * MICROS_PER_MS;
    this.pinning = beat === 0;
    this.dueAt = this.pinning ? NEVER : now + beat * Math.max(1, Math.ceil((uselessUntil - now) / beat));
  }

  /** After a spawn, turn or fall, which may have opened the way. */
  pieceMoved(now: number): void {
    if (this.pinning) this.dueAt = now;
  }

  /** After a spawn or turn: DAS cut delay holds the repeats back, so that a charged key doesn't fling the piece. */
  cut(now: number): void {
    if (this.handling.dasCut === 0 || this.direction === 0) return;
    this.dueAt = Math.max(this.pinning ? now : this.dueAt, now + this.handling.dasCut * MICROS_PER_MS);
    this.pinning = false;
  }

  /** Counts `ms` of the wait as already over. */
  credit(ms: number, now: number): void {
    this.dueAt = Math.max(now, this.dueAt - ms * MICROS_PER_MS);
  }

  private charge(direction: Direction | 0, now: number): void {
    this.direction = direction;
    this.pinning = false;
    this.dueAt = direction === 0 ? NEVER : now + this.handling.das * MICROS_PER_MS;
  }
}
