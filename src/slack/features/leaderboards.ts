import { messagesOf } from '#messages';
import { LEADERBOARD_IDS, type LeaderboardId, type Standing } from '../../api/leaderboards.ts';
import type { Arcade } from '../../arcade/arcade.ts';
import { standingsOf } from '../../arcade/leaderboards/standings.ts';
import { today } from '../../arcade/today.ts';
import { periodAround } from '../../common/calendar.ts';
import { excerpt } from '../../common/text.ts';
import { LANGUAGES, type Language } from '../../languages/languages.ts';
import { displayOf, leaderboardName, wordStandings } from '../../messages/leaderboards.ts';
import { type Button, type Command, inPlace, reply, wordsFor } from '../asker.ts';
import type { Message } from '../blocks.ts';
import { pagedMessage, parsePageTurn } from '../paging.ts';

/** How many of each leaderboard a summary of all of them shows. */
const LEADERS = 3;

/** Its id, and its name in any language: whole, or cut before or after its number. */
function namesOf(id: LeaderboardId): (string | undefined)[] {
  const words = LANGUAGES.flatMap((language) => {
    const name = leaderboardName(id, language).toLowerCase().replaceAll(' ', '');
    const others = messagesOf('slack/records', language).otherNames[id] ?? [];
    return [name, name.match(/^\D+/)?.[0], name.match(/^\D+\d+/)?.[0], ...others];
  });
  return [id, ...words];
}

const usualStandings = async (arcade: Arcade, id: LeaderboardId) =>
  standingsOf(arcade, id, periodAround(await today(arcade), displayOf(id).usualPeriod), { kept: true });

const linesOf = (id: LeaderboardId, standings: Standing[], language: Language) => [
  leaderboardName(id, language),
  ...wordStandings(id, standings, language),
];

export const wordHead = (id: LeaderboardId, standings: Standing[], language: Language) =>
  linesOf(id, standings.slice(0, LEADERS), language).join('\n');

/** Don't call it in a transaction. */
export async function wordLeaders(arcade: Arcade, language: Language): Promise<string[]> {
  const heads = [];
  for (const id of LEADERBOARD_IDS) heads.push(wordHead(id, await usualStandings(arcade, id), language));
  return heads;
}

async function leaderboardMessage(
  arcade: Arcade,
  typed: string,
  page: number,
  language: Language,
): Promise<Message | string> {
  const id = LEADERBOARD_IDS.find((id) => namesOf(id).includes(typed.normalize('NFC').toLowerCase()));
  if (!id) {
    const names = LEADERBOARD_IDS.map((id) => leaderboardName(id, language));
    return messagesOf('slack/records', language).unknownLeaderboard(excerpt(typed), names.join(', '));
  }
  const lines = linesOf(id, await usualStandings(arcade, id), language);
  const { rule } = displayOf(id).words(language);
  return pagedMessage(rule ? [...lines, '', rule] : lines, { page, language, button: 'top-page', subject: id });
}

export const top: Command = {
  words: wordsFor('top'),
  audience: 'insiders',
  takes: { atLeast: 0 },
  onlyReads: true,
  async run(arcade, asker, rest) {
    const { language } = asker.person;
    if (rest.length > 0) return reply(asker, await leaderboardMessage(arcade, rest.join(''), 0, language));
    return reply(asker, (await wordLeaders(arcade, language)).join('\n\n'));
  },
};

export const topPage: Button = {
  audience: 'insiders',
  onlyReads: true,
  async run(arcade, asker, value) {
    const { page, subject } = parsePageTurn(value);
    return inPlace(asker, await leaderboardMessage(arcade, subject, page, asker.person.language));
  },
};
