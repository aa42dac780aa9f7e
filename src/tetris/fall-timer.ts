import type { Handling } from './options.ts';
import { gravityWait, MICROS_PER_MS, NEVER } from './time.ts';

/** Gravity and soft drop: when the piece next falls. */
export class FallTimer {
  dueAt = NEVER;
  /** When the held soft drop begins its fast fall. */
  private fastFrom = NEVER;

  constructor(
    private readonly handling: Handling,
    private readonly gravity: boolean,
  ) {}

  clone(): FallTimer {
    return Object.assign(new FallTimer(this.handling, this.gravity), this);
  }

  get softDropping(): boolean {
    return this.fastFrom !== NEVER;
  }

  press(now: number): void {
    this.fastFrom = now + (this.handling.softDropDas ? this.handling.das * MICROS_PER_MS : 0);
  }

  release(): void {
    this.fastFrom = NEVER;
  }

  /** Whether a fall now goes all the way to the floor. */
  isInstant(now: number): boolean {
    return this.handling.sdf === 0 && now >= this.fastFrom;
  }

  restart(now: number, level: number): void {
    const wait = gravityWait(level);
    if (now < this.fastFrom) this.dueAt = Math.min(this.fastFrom, this.gravity ? now + wait : NEVER);
    else this.dueAt = this.isInstant(now) ? now : now + Math.floor(wait / this.handling.sdf);
  }

  stop(): void {
    this.dueAt = NEVER;
  }
}
