import { useEffect, useState } from 'preact/hooks';
import type { Subject } from '../common/subjects.ts';
import { type CallError, type Response, updated } from './api.ts';
import { onCatchUp } from './catch-up.ts';
import { isStillFresh, onChange } from './live.ts';
import { refreshSession } from './session.ts';

export interface Loading<Value> {
  /** Undefined until the first answer. */
  response: Response<Value> | undefined;
  reload(): void;
}

const ABOUT_THE_PLAYER: CallError[] = ['not-signed-in', 'suspended', 'retired', 'hosts-only'];

/** A refusal may be the first that a page hears of its player's having been signed out, or shut out. */
function heed(response: Response<unknown>): void {
  if (!response.ok && ABOUT_THE_PLAYER.includes(response.error)) void refreshSession();
}

interface Options<Value> {
  /** Kept once had, such as a replay or a move of the computer's. */
  fixed?: boolean;
  /** Loaded again as soon as anyone changes one of these. */
  live?: readonly Subject[];
  /** A hidden tab otherwise waits until it is shown. */
  evenHidden?: boolean;
  /** Listens for answers that the server sends unasked, and returns the way to stop. */
  onSent?(listener: (value: Value) => void): () => void;
}

/**
 * Loads when the component appears, when `key` changes, and whenever the page catches up. The value stays the same
 * object until the server's differs.
 */
export function useLoading<Value>(
  key: string,
  load: () => Promise<Response<Value>>,
  { fixed, live, evenHidden, onSent }: Options<Value> = {},
): Loading<Value> {
  const [answer, setAnswer] = useState<{ key: string; response: Response<Value> }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    let asking = false;
    let askAgain = false;
    let answeredAt = Number.NEGATIVE_INFINITY;
    function show(fresh: Response<Value>): void {
      answeredAt = live && fresh.ok ? performance.now() : Number.NEGATIVE_INFINITY;
      setAnswer((known) => ({ key, response: updated(known?.key === key ? known.response : undefined, fresh) }));
    }
    // One at a time, so that a slow answer is neither overtaken nor given up on.
    async function ask(): Promise<void> {
      askAgain = asking;
      if (asking) return;
      asking = true;
      const fresh = await load();
      asking = false;
      heed(fresh);
      if (!wanted) return;
      show(fresh);
      if (fixed && fresh.ok) stop();
      else if (askAgain) void ask();
    }
    const stop = onCatchUp((routine) => (routine && isStillFresh(answeredAt)) || ask());
    const stopListening = live && onChange(live, () => (evenHidden || !document.hidden) && ask());
    // The answer that is on its way may be the older of the two.
    const stopReceiving = onSent?.((value) => (asking ? ask() : show({ ok: true, value })));
    void ask();
    return () => {
      wanted = false;
      stop();
      stopListening?.();
      stopReceiving?.();
    };
  }, [key, attempt]);
  return {
    response: answer?.key === key ? answer.response : undefined,
    reload: () => setAttempt((count) => count + 1),
  };
}

/** For requests that a person sets off: one at a time, with the last one's error. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<CallError>();
  async function run<Value>(request: () => Promise<Response<Value>>, then: (value: Value) => unknown): Promise<void> {
    if (busy) return;
    setBusy(true);
    const response = await request();
    heed(response);
    setError(response.ok ? undefined : response.error);
    if (response.ok) await then(response.value);
    setBusy(false);
  }
  return { busy, error, run };
}
