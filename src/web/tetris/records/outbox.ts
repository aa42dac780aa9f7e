import type { SavedView, Submission } from '../../../api/tetris.ts';
import { type CallError, call } from '../../api.ts';
import { player } from '../../session.ts';
import { inStorage, loadJson, saveJson } from '../../storage.ts';

export type Delivery =
  | { state: 'saved'; saved: SavedView }
  /** Unless it is `stored` in the browser, it is lost when the page closes. */
  | { state: 'waiting'; stored: boolean; error: CallError }
  | { state: 'refused'; error: CallError };

interface Unsent extends Submission {
  replay: string;
}

/** A key a game, so that two tabs never overwrite each other's. */
const KEY_PREFIX = 'oraksil.tetris.unsent.';
const RETRY_MS = 5000;

/** The game itself is sound, and is sent again without its ticket. */
const TICKET_REFUSALS: CallError[] = [
  'unknown-ticket',
  'foreign-ticket',
  'used-ticket',
  'wrong-seed',
  'longer-than-elapsed',
];
const FINAL_REFUSALS: CallError[] = ['bad-replay', 'too-large', 'game-id-taken'];

async function upload({ id, ticket, paused, playedAt, replay }: Unsent) {
  const path = `/tetris/games/${id}?paused=${paused}&playedAt=${playedAt}`;
  const response = await call<SavedView>('PUT', ticket ? `${path}&ticket=${ticket}` : path, replay);
  return !response.ok && TICKET_REFUSALS.includes(response.error) ? call<SavedView>('PUT', path, replay) : response;
}

function changeOfPlayer(): Promise<void> {
  const before = player.peek();
  return new Promise((resolve) => {
    const stop = player.subscribe((now) => {
      if (now === before) return;
      stop();
      resolve();
    });
  });
}

async function deliver(game: Unsent, stored: boolean, tell?: (delivery: Delivery) => void): Promise<void> {
  for (;;) {
    const response = await upload(game);
    if (response.ok || FINAL_REFUSALS.includes(response.error)) {
      inStorage((storage) => storage.removeItem(KEY_PREFIX + game.id));
      return tell?.(
        response.ok ? { state: 'saved', saved: response.value } : { state: 'refused', error: response.error },
      );
    }
    tell?.({ state: 'waiting', stored, error: response.error });
    await (response.error === 'not-signed-in' ? changeOfPlayer() : new Promise((wake) => setTimeout(wake, RETRY_MS)));
  }
}

/** The game is in the browser's storage before it is sent, and until the server has it. */
export function sendGame(submission: Submission, replay: string, tell?: (delivery: Delivery) => void): void {
  const game = { ...submission, replay };
  void deliver(game, saveJson(KEY_PREFIX + game.id, game), tell);
}

/** Sends, one after another, what earlier visits couldn't. */
export async function sendUnsentGames(): Promise<void> {
  for (const key of inStorage(Object.keys) ?? []) {
    const game = key.startsWith(KEY_PREFIX) && (loadJson(key) as Unsent | undefined);
    if (game) await deliver(game, true);
  }
}
