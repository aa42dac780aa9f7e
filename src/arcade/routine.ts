import { setTimeout as sleep } from 'node:timers/promises';

const MAX_REST_MS = 100;

/** A loop that rests as long as it has worked, or more, leaves the thread time for everything else, and finds more to do at once. */
export const restAfter = (began: number, times = 3) =>
  sleep(Math.min(times * (performance.now() - began), MAX_REST_MS));

/** Work that looks in the database for what is due. Other servers add to that too, so it is also run on a timer. */
export class Routine {
  private readonly timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  private wanted = false;
  private failing = false;
  private stopped = false;

  /** Of failures in a row, only the first is reported. With no `everyMs`, it runs only when woken. */
  constructor(
    everyMs: number | null,
    private readonly work: () => Promise<void>,
    private readonly report: (error: unknown) => void,
  ) {
    if (everyMs !== null) this.timer = setInterval(() => this.wake(), everyMs).unref();
  }

  /** Runs it now, or once more after the run that is under way. */
  wake(): void {
    if (this.stopped) return;
    this.wanted = true;
    this.running ??= this.repeat();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.running;
  }

  private async repeat(): Promise<void> {
    while (this.wanted && !this.stopped) {
      this.wanted = false;
      const began = performance.now();
      try {
        await this.work();
        this.failing = false;
      } catch (error) {
        if (!this.failing) this.report(error);
        this.failing = true;
      }
      await restAfter(began);
    }
    this.running = undefined;
  }
}
