import type { Rules } from './options.ts';
import { MICROS_PER_MS, NEVER } from './time.ts';

const MAX_RESETS = 15;

/** Lock delay, and the budget of moves that may start it again. */
export class LockTimer {
  dueAt = NEVER;
  private hasRested = false;
  /** Below zero once a move has found none left. */
  private resetsLeft = MAX_RESETS;
  private lowestRow = 0;

  constructor(private readonly rules: Rules) {}

  clone(): LockTimer {
    return Object.assign(new LockTimer(this.rules), this);
  }

  spawned(bottom: number): void {
    this.hasRested = false;
    this.resetsLeft = MAX_RESETS;
    this.lowestRow = bottom;
  }

  shiftedOrTurned(): void {
    if (this.hasRested) this.resetsLeft--;
  }

  fellTo(bottom: number): void {
    if (bottom >= this.lowestRow) return;
    this.lowestRow = bottom;
    this.resetsLeft = MAX_RESETS;
  }

  restart(now: number): void {
    this.hasRested = true;
    if (this.rules.gravity) this.dueAt = now + (this.resetsLeft < 0 ? 0 : this.rules.lockDelay * MICROS_PER_MS);
  }

  stop(): void {
    this.dueAt = NEVER;
  }
}
