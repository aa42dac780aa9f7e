import type * as tasks from './tasks.ts';

type Tasks = typeof tasks;

export interface Question {
  id: number;
  task: keyof Tasks;
  input: unknown;
}

export type Answer = { id: number; share: number } | { id: number; result: unknown };

interface Waiter {
  resolve(result: never): void;
  reject(error: Error): void;
  progress?(share: number): void;
}

/** The bot's thread. It starts at the first question, and again at the first after a failure or a `stop`. */
export class BotWorker {
  private worker: Worker | undefined;
  private readonly waiters = new Map<number, Waiter>();
  private asked = 0;

  /** Rejects when the worker can't be loaded or fails. */
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    progress?: (share: number) => void,
  ): Promise<ReturnType<Tasks[Task]>> {
    return new Promise((resolve, reject) => {
      const id = ++this.asked;
      this.waiters.set(id, { resolve, reject, progress });
      this.worker ??= this.start();
      this.worker.postMessage({ id, task, input } satisfies Question);
    });
  }

  /** Ends the thread at once. What was asked of it is never answered. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiters.clear();
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      const waiter = this.waiters.get(data.id);
      if ('share' in data) return waiter?.progress?.(data.share);
      this.waiters.delete(data.id);
      waiter?.resolve(data.result as never);
    };
    worker.onerror = ({ message }) => {
      for (const { reject } of this.waiters.values()) reject(new Error(message ?? "The bot's worker didn't load"));
      this.stop();
    };
    return worker;
  }
}
