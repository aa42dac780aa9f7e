import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BotWorker } from './bot-worker.ts';

/** A worker that lasts as long as the component. */
export function useBotWorker(): BotWorker {
  const worker = useMemo(() => new BotWorker(), []);
  useLayoutEffect(() => () => worker.stop(), []);
  return worker;
}
