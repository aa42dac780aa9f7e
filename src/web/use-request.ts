import { useEffect, useState } from 'preact/hooks';
import type { CallError, Response } from './api.ts';

export interface Loading<Value> {
  /** Undefined until the first answer. */
  response: Response<Value> | undefined;
  reload(): void;
}

/** Loads when the component appears, and again when `key` changes. */
export function useLoading<Value>(key: string, load: () => Promise<Response<Value>>): Loading<Value> {
  const [answer, setAnswer] = useState<{ key: string; response: Response<Value> }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    void load().then((response) => wanted && setAnswer({ key, response }));
    return () => {
      wanted = false;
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
    setError(response.ok ? undefined : response.error);
    if (response.ok) await then(response.value);
    setBusy(false);
  }
  return { busy, error, run };
}
