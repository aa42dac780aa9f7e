import type { Answer, Question } from './bot-worker.ts';
import * as tasks from './tasks.ts';

const byName = new Map(Object.entries(tasks));
const answer = (message: Answer) => postMessage(message);

addEventListener('message', ({ data: { id, task, input } }: MessageEvent<Question>) => {
  const result = byName.get(task)?.(input as never, (share) => answer({ id, share }));
  answer({ id, result });
});
