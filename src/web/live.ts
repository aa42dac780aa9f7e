// One socket a tab, opened by the first listener. Unlike a stream, it uses none of a browser's six connections to a server.
import type { HomeView } from '../api/home.ts';
import { HEARTBEAT_MS, LIVE_PATH, LIVE_REFRESH_MS, type LiveMessage, type LiveRequest } from '../api/live.ts';
import type { Subject } from '../common/subjects.ts';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;

/** A renaming, a merge, a removal or midnight may show anywhere. */
const ALWAYS: Subject[] = ['players', 'day'];

const listeners = new Map<() => unknown, readonly Subject[]>();
let homeListener: ((home: HomeView) => void) | undefined;
let isMember = false;
let socket: WebSocket | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;

function tell(changed: Subject[]): void {
  for (const [listener, subjects] of [...listeners])
    if (changed.some((subject) => ALWAYS.includes(subject) || subjects.includes(subject))) listener();
}

function reconnectIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(reconnect, ms);
}

function reconnect(): void {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onclose: null }).close();
  socket = undefined;
  if (!isMember || listeners.size === 0) return;
  socket = new WebSocket(location.origin.replace('http', 'ws') + LIVE_PATH);
  reconnectIn(2 * HEARTBEAT_MS);
  socket.onopen = () => {
    retryMs = FIRST_RETRY_MS;
    // Anything may have changed while there was no socket.
    tell(ALWAYS);
  };
  socket.onmessage = ({ data }) => {
    reconnectIn(2 * HEARTBEAT_MS);
    const message: LiveMessage = JSON.parse(data);
    if (Array.isArray(message)) tell(message);
    else homeListener?.(message.home);
  };
  socket.onclose = () => {
    // At random, so that a restarted server doesn't get every page at once.
    reconnectIn(retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  };
}

/** Calls `listener` when one of `subjects` may have changed, whoever changed it. Returns the way to stop. */
export function onChange(subjects: readonly Subject[], listener: () => unknown): () => void {
  listeners.set(listener, subjects);
  if (!socket) reconnect();
  return () => listeners.delete(listener);
}

/** It is lost while there is no socket, but every listener is called when one opens. */
export function request(what: LiveRequest): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(what);
}

/** Calls `listener` with each home that the server sends, once asked to. Returns the way to stop. */
export function onHome(listener: (home: HomeView) => void): () => void {
  homeListener = listener;
  return () => {
    homeListener = undefined;
    request('leave home');
  };
}

/** Whether an answer from this time, by `performance.now()`, can do without a routine catching up. */
export const isStillFresh = (answeredAt: number) =>
  socket?.readyState === WebSocket.OPEN && performance.now() < answeredAt + LIVE_REFRESH_MS;

/** The server lets only members listen. */
export function listenAs(member: boolean): void {
  isMember = member;
  reconnect();
}
