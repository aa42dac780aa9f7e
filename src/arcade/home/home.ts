import { setImmediate as nextTurn } from 'node:timers/promises';
import { LIVE_REFRESH_MS } from '../../api/live.ts';
import { FEED_GROUPS } from '../../api/views/home.ts';
import { addDays } from '../../common/calendar.ts';
import type { Store } from '../../store/store.ts';
import type { Arcade, Player } from '../arcade.ts';
import { eventsPlace, latestEvents } from '../events/events.ts';
import { today } from '../today.ts';
import { ownNewsWith } from './feed.ts';
import { groupPartOf, joinParts, type OwnPart, ownPartOf } from './parts.ts';

/** One match on a crowded ladder passes many. Past this many such events, each member's part is read instead. */
const MOST_NEW_EVENTS = 2000;

interface Kept {
  part: OwnPart;
  fingerprint: string;
  readAt: number;
  /** The part has every event up to this one. */
  lastEvent: number;
}

const keptBy = new WeakMap<Store, Map<string, Kept>>();

function keptParts({ store }: Arcade): Map<string, Kept> {
  const parts = keptBy.get(store) ?? new Map();
  keptBy.set(store, parts);
  return parts;
}

export const forgetOwnPart = (arcade: Arcade, player: Player) => keptParts(arcade).delete(player.id);

/** Returns what gives the home of each of `players`, all at the cost of a few: an own part is kept until it changes. */
export async function homeReader(arcade: Arcade, players: readonly Player[]) {
  const [parts, ids] = [keptParts(arcade), players.map(({ id }) => id)];
  // All before the parts, so that a change in between leaves these out of date and not a part.
  const [day, versions] = [await today(arcade), await arcade.store.versions.all()];
  const { number: lastEvent, withdrawal } = await eventsPlace(arcade);
  const fingerprints = await arcade.store.homeFingerprints.of(ids, [day, addDays(day, -1)]);
  const after = Math.min(...ids.map((id) => parts.get(id)?.lastEvent ?? lastEvent));
  const events = after < lastEvent ? await latestEvents(arcade, FEED_GROUPS.own, MOST_NEW_EVENTS, { after }) : [];
  const group = await groupPartOf(arcade);

  async function upToDate(player: Player, kept: Kept | undefined): Promise<Kept> {
    const fingerprint = `${day} ${versions.players} ${withdrawal} ${fingerprints.get(player.id)}`;
    // Puzzles fall due by the clock alone, so a part is also read again for its age.
    const holds = kept?.fingerprint === fingerprint && arcade.uptime() < kept.readAt + LIVE_REFRESH_MS;
    if (holds && kept.lastEvent >= after && events.length < MOST_NEW_EVENTS)
      return { ...kept, lastEvent, part: { ...kept.part, news: ownNewsWith(events, kept.part.news, player) } };
    // SQLite works on this thread, and matches must not wait for hundreds of these.
    await nextTurn();
    return { fingerprint, lastEvent, readAt: arcade.uptime(), part: await ownPartOf(arcade, player) };
  }

  return async (player: Player) => {
    const kept = await upToDate(player, parts.get(player.id));
    parts.set(player.id, kept);
    return joinParts(group, kept.part, player);
  };
}

/** Today in the group, as one member sees it, with their own part read afresh. The open rooms are the server's to add. */
export async function homeOf(arcade: Arcade, player: Player) {
  forgetOwnPart(arcade, player);
  return (await homeReader(arcade, [player]))(player);
}
