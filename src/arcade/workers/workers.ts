import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type * as tasks from './tasks.ts';

type Tasks = typeof tasks;

/** Beside this chunk, in the built program. */
const BUILT_TASKS = new URL(/* @vite-ignore */ './worker.js', import.meta.url).href;

/** Threads for heavy work. They start with the first task, so a command that has none pays nothing. */
export class Workers {
  private pool: Promise<Piscina> | undefined;

  constructor(private readonly filename = BUILT_TASKS) {}

  /** Never await this in a transaction: every other writer would wait too. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    this.pool ??= this.start();
    return (await this.pool).run(input, { name });
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    // At least two, so that one long task holds up no short one.
    const maxThreads = Math.min(4, Math.max(2, availableParallelism() - 1));
    return new Piscina({ filename: this.filename, minThreads: 1, maxThreads, idleTimeout: 60_000 });
  }
}
