import type { Subject } from '../common/subjects.ts';
import type { HomeView } from './home.ts';

/** A WebSocket for members. */
export const LIVE_PATH = '/api/v1/live';

/** From the server, as JSON: the subjects that have changed or, for a page that follows it, home as it now is. */
export type LiveMessage = Subject[] | { home: HomeView };

/** All that a page may say. */
export type LiveRequest = 'follow home' | 'leave home';

/** The server sends an empty list this often, so that both ends notice a connection that has died in silence. */
export const HEARTBEAT_MS = 25_000;

/** What is kept up to date by the socket is still read again this often, for what no subject covers. */
export const LIVE_REFRESH_MS = 5 * 60_000;
