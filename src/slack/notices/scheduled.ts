// The announcements that the calendar brings. They are all due at the same hour, and share the day's thread.
import { messagesOf } from '#messages';
import { GAME_LEADERBOARD_IDS } from '../../api/leaderboards.ts';
import { HALL_OF_FAME_PATH } from '../../api/seasons.ts';
import type { Arcade } from '../../arcade/arcade.ts';
import { standingsOf } from '../../arcade/leaderboards/standings.ts';
import { endSeasons } from '../../arcade/seasons/end-seasons.ts';
import { hallOfFame } from '../../arcade/seasons/titles.ts';
import { MORNING, SEASON_NEWS, STANDINGS, whenAnnouncementIsDue } from '../../arcade/slack/announcements.ts';
import { addDays, type Day, seasonOf } from '../../common/calendar.ts';
import { leaderboardName, wordStandings } from '../../messages/leaderboards.ts';
import { seasonName } from '../../messages/seasons.ts';
import { message, withLink } from '../blocks.ts';
import { wordHead } from '../features/leaderboards.ts';
import { reachableAddressOf } from '../links.ts';
import { morningPost, wordNames } from './morning.ts';
import { type Notice, sendNotices } from './notice.ts';

/** Of a podium whose places are shared by many. */
const PODIUM_LINES = 10;

async function lastWeeksStandings(arcade: Arcade, monday: Day): Promise<Notice[]> {
  const { language } = arcade.settings;
  const period = { from: addDays(monday, -7), to: addDays(monday, -1) };
  const heads = [];
  for (const id of GAME_LEADERBOARD_IDS) {
    const standings = await standingsOf(arcade, id, period);
    if (standings.length > 0) heads.push(wordHead(id, standings, language));
  }
  const words = [messagesOf('slack/records', language).standings(period.from, period.to), ...heads].join('\n\n');
  return heads.length > 0 ? [{ announcement: 'standings', message: () => message(words) }] : [];
}

/** Of several seasons that ended while the server was off, only the last is news. */
async function seasonsEnd(arcade: Arcade, previous: Day): Promise<Notice[]> {
  const [ended] = await hallOfFame(arcade);
  if (!ended || ended.season < seasonOf(previous)) return [];
  const { language } = arcade.settings;
  const text = messagesOf('slack/notices', language);
  const podium = ended.podium.slice(0, PODIUM_LINES).map(({ rank, player, ...result }) => ({ rank, player, result }));
  const titles = GAME_LEADERBOARD_IDS.flatMap((id) => {
    const winners = ended.titles.filter(({ leaderboard }) => leaderboard === id);
    return winners.length > 0 ? `${leaderboardName(id, language)}: ${wordNames(winners, language)}` : [];
  });
  const parts = [
    [text.seasonEnded(seasonName(ended.season, language)), ...wordStandings('season', podium, language)],
    titles,
  ];
  const words = [...parts.map((lines) => lines.join('\n')), text.newSeason].filter(Boolean).join('\n\n');
  const address = await reachableAddressOf(arcade);
  const link = address ? { url: address + HALL_OF_FAME_PATH, label: messagesOf('seasons', language).hall } : undefined;
  return [{ announcement: 'seasons', broadcast: true, message: () => withLink(message(words), link) }];
}

export async function postScheduled(arcade: Arcade): Promise<void> {
  await whenAnnouncementIsDue(arcade, MORNING, {
    prepare: morningPost,
    announce: (arcade, _previous, notices) => sendNotices(arcade, notices, arcade.now()),
  });
  await whenAnnouncementIsDue(arcade, SEASON_NEWS, {
    prepare: endSeasons,
    announce: async (arcade, previous) => sendNotices(arcade, await seasonsEnd(arcade, previous), arcade.now()),
  });
  await whenAnnouncementIsDue(arcade, STANDINGS, {
    prepare: lastWeeksStandings,
    announce: (arcade, _previous, notices) => sendNotices(arcade, notices, arcade.now()),
  });
}
