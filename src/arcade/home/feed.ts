import { FEED_GROUPS, type FeedItem } from '../../api/views/home.ts';
import type { Arcade, Player } from '../arcade.ts';
import { latestEvents } from '../events/events.ts';

const FEED_ITEMS = 7;
/** So that an evening of matches doesn't push out the rest. They take whatever room is left. */
const SHARES: Record<keyof typeof FEED_GROUPS, number> = { own: 2, titles: 1, records: 2, games: FEED_ITEMS };
const LOOKED_AT = 20;

type OwnItem = FeedItem<(typeof FEED_GROUPS.own)[number]>;

function firstOfEach(items: FeedItem[], keyOf: (item: FeedItem) => string): FeedItem[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** A run of records on one leaderboard, or of games between the same two, is told by its latest. */
function storyOf(item: FeedItem): string {
  if (item.kind === 'match' || item.kind === 'duel') return `${item.kind} ${[item.player.id, item.other.id].sort()}`;
  if (item.kind === 'record' || item.kind === 'passed') return `${item.kind} ${item.detail.board} ${item.player.id}`;
  if (item.kind === 'passed-on-ladder') return `${item.kind} ${item.player.id}`;
  return item.kind === 'daily-lead' ? item.kind : item.about;
}

const latestOf = async (arcade: Arcade, group: keyof typeof FEED_GROUPS) =>
  firstOfEach(await latestEvents(arcade, FEED_GROUPS[group], LOOKED_AT), storyOf);

/** The part of the feed that is the same for everyone. */
export async function groupNews(arcade: Arcade) {
  return {
    titles: await latestOf(arcade, 'titles'),
    records: await latestOf(arcade, 'records'),
    games: await latestOf(arcade, 'games'),
  };
}

/** What was last done to the player, newest first. */
export const ownNews = (arcade: Arcade, player: Player): Promise<OwnItem[]> =>
  latestEvents(arcade, FEED_GROUPS.own, LOOKED_AT, { otherId: player.id });

/** `ownNews` as it is once the `later` events have happened, to anyone. */
export function ownNewsWith(later: readonly OwnItem[], known: OwnItem[], player: Player): OwnItem[] {
  const newest = known[0]?.number ?? 0;
  const own = later.filter(({ other, number }) => other.id === player.id && number > newest);
  return [...own, ...known].slice(0, LOOKED_AT);
}

/** Newest first. */
export function feedOf(news: Record<keyof typeof FEED_GROUPS, FeedItem[]>): FeedItem[] {
  const groups = Object.entries({ ...news, own: firstOfEach(news.own, storyOf) });
  const shares = groups.flatMap(([group, items]) => items.slice(0, SHARES[group as keyof typeof SHARES]));
  const rest = groups.flatMap(([, items]) => items);
  // A record that passed the player is told once, as the latter.
  const chosen = firstOfEach([...shares, ...rest], ({ about }) => about).slice(0, FEED_ITEMS);
  return chosen.sort((a, b) => b.number - a.number);
}
