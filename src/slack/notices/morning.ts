import { messagesOf } from '#messages';
import { GAME_LEADERBOARD_IDS, type LeaderboardId } from '../../api/leaderboards.ts';
import type { Arcade, Player } from '../../arcade/arcade.ts';
import { standingsOf } from '../../arcade/leaderboards/standings.ts';
import { playersOn } from '../../arcade/seasons/attendance.ts';
import { today } from '../../arcade/today.ts';
import { addDays, type Day, type Period, periodAround } from '../../common/calendar.ts';
import type { Language } from '../../languages/languages.ts';
import { displayOf, leaderboardName } from '../../messages/leaderboards.ts';
import { raceOf } from '../../tetris/daily.ts';
import { actions, button, linkButton, message } from '../blocks.ts';
import { reachableAddressOf } from '../links.ts';
import type { Notice } from './notice.ts';

const NAMES_SHOWN = 3;

export function wordNames(rows: { player: Player }[], language: Language): string {
  const names = rows.slice(0, NAMES_SHOWN).map(({ player }) => player.name);
  return messagesOf('slack/notices', language).names(names, rows.length - names.length);
}

/** `mina (0:42.130)`, or undefined when nobody is on the leaderboard. */
async function wordFirst(arcade: Arcade, id: LeaderboardId, period: Period): Promise<string | undefined> {
  const { language } = arcade.settings;
  const firsts = (await standingsOf(arcade, id, period)).filter(({ rank }) => rank === 1);
  const [figure] = firsts[0] ? displayOf(id).figures(firsts[0].result, language) : [];
  return figure && `${wordNames(firsts, language)} (${figure[2]})`;
}

/** Skill breaks the baseball daily's ties, and only a worker can tell it. Without one, the post names all who tie. */
async function gradeYesterday(arcade: Arcade, day: Day): Promise<void> {
  await standingsOf(arcade, 'daily', periodAround(addDays(day, -1), 'day'), { grade: true }).catch(() => {});
}

/** Nothing after a day on which nobody played, nor from a server that was off until the day had gone. */
export async function morningPost(arcade: Arcade, day: Day): Promise<Notice[]> {
  const yesterday = addDays(day, -1);
  const players = await playersOn(arcade, yesterday);
  if (players.length === 0 || day !== (await today(arcade))) return [];
  const { language } = arcade.settings;
  const text = messagesOf('slack/notices', language);
  const [baseball, tetris] = [leaderboardName('daily', language), leaderboardName('tetris-daily', language)];

  await gradeYesterday(arcade, day);
  const winners = [];
  for (const id of GAME_LEADERBOARD_IDS) {
    const first = await wordFirst(arcade, id, periodAround(yesterday, 'day'));
    if (first) winners.push(`${leaderboardName(id, language)}: ${first}`);
  }
  const leader = await wordFirst(arcade, 'season', periodAround(day, 'month'));
  const words = [
    text.morning(messagesOf('tetris/common', language).boards[raceOf(day)]),
    [text.yesterday(players.length, winners.length > 0), ...winners].join('\n'),
    ...(leader ? [text.seasonLeader(leader)] : []),
  ].join('\n\n');

  const address = await reachableAddressOf(arcade);
  const links = address ? [linkButton({ url: address + displayOf('tetris-daily').playPath, label: tetris })] : [];
  return [{ announcement: 'morning', message: () => message(words, actions(button('daily', baseball), ...links)) }];
}
