import type { ErrorCode, ErrorView } from '../api/errors.ts';
import { ok, type Result, refuse } from '../result.ts';

/** The server's refusal, or why the request never reached it. */
export type CallError = ErrorCode | 'unreachable' | 'unreadable-file';
export type Response<Value> = Result<Value, CallError>;

const TIMEOUT_MS = 20_000;

/** Never throws. A `body` that is text is JSON already. */
export async function call<Value>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: object | string,
): Promise<Response<Value>> {
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body && {
        headers: { 'content-type': 'application/json' },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      }),
    });
    const answer: unknown = await response.json();
    return response.ok ? ok(answer as Value) : refuse((answer as ErrorView).error);
  } catch {
    return refuse('unreachable');
  }
}
