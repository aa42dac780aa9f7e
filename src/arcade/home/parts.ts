import type { HomeView } from '../../api/home.ts';
import type { Arcade, Player } from '../arcade.ts';
import { dailiesOf } from '../daily/dailies.ts';
import { openDuelsOf } from '../duels/find.ts';
import { keptUntilChanged } from '../kept.ts';
import { countPuzzles } from '../memory/puzzles.ts';
import { seasonLeaders } from '../seasons/leaders.ts';
import { timeZoneOf } from '../today.ts';
import { loadNextTournament } from '../tournaments/find.ts';
import { summaryOf } from '../tournaments/views.ts';
import { feedOf, groupNews, ownNews } from './feed.ts';

const LEADERS = 3;

const sameForAll = keptUntilChanged(['events', 'tournaments'], async (arcade) => ({
  news: await groupNews(arcade),
  next: await loadNextTournament(arcade),
}));

export const groupPartOf = async (arcade: Arcade) => ({
  ...(await sameForAll(arcade)),
  standings: await seasonLeaders(arcade),
  timeZone: await timeZoneOf(arcade),
});

/** `homeReader` must notice a change to whatever is added here, or an open page shows it minutes late. */
export const ownPartOf = async (arcade: Arcade, player: Player) => ({
  dailies: await dailiesOf(arcade, player),
  puzzles: await countPuzzles(arcade, player),
  duels: await openDuelsOf(arcade, player),
  news: await ownNews(arcade, player),
});

type GroupPart = Awaited<ReturnType<typeof groupPartOf>>;
export type OwnPart = Awaited<ReturnType<typeof ownPartOf>>;

export function joinParts(group: GroupPart, { news, ...own }: OwnPart, viewer: Player): Omit<HomeView, 'rooms'> {
  const leaders = group.standings.filter(({ player }, index) => index < LEADERS || player.id === viewer.id);
  return {
    ...own,
    tournament: group.next ? summaryOf(group.next, group.timeZone, viewer) : null,
    leaders: leaders.map(({ rank, player, result }) => ({ rank, player, points: result.points })),
    feed: feedOf({ own: news, ...group.news }),
  };
}
