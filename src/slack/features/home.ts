import type { types } from '@slack/bolt';
import { messagesOf } from '#messages';
import type { Arcade } from '../../arcade/arcade.ts';
import { listFriends } from '../../arcade/friends/friends.ts';
import { findSlackPlayer } from '../../arcade/slack/slack-player.ts';
import { slackUserStatus } from '../../arcade/slack/user-status.ts';
import type { Language } from '../../languages/languages.ts';
import { wordFriend } from '../../messages/friends-reply.ts';
import type { Button } from '../asker.ts';
import { actions, type Block, button, header, note, row, section } from '../blocks.ts';
import { pageButtons, pageWithin, parsePageTurn } from '../paging.ts';
import type { Person } from '../people.ts';
import { wordLeaders } from './leaderboards.ts';
import { wordStats } from './records.ts';

const FRIENDS_A_PAGE = 25;

async function friendBlocks(arcade: Arcade, language: Language, wanted: number): Promise<Block[]> {
  const [text, home] = [messagesOf('friends/page', language), messagesOf('slack/home', language)];
  const { friends, limit } = await listFriends(arcade);
  const count = Math.ceil(friends.length / FRIENDS_A_PAGE);
  const page = pageWithin(wanted, count);
  const rows = friends
    .slice(page * FRIENDS_A_PAGE, (page + 1) * FRIENDS_A_PAGE)
    .map((friend) => row(wordFriend(friend, language), button('remove', text.remove, friend.name)));
  return [
    header(`${text.friends} (${friends.length} / ${limit})`),
    ...(rows.length > 0 ? rows : [section(home.noFriends)]),
    ...pageButtons({ page, language, button: 'home-page' }, count),
    actions(button('add', home.addFriend)),
  ];
}

export async function homeView(arcade: Arcade, { id, language, role }: Person, page: number): Promise<types.HomeView> {
  if (role === 'outsider')
    return { type: 'home', blocks: [section(messagesOf('slack/common', language).refusals.outsider)] };
  const { state } = await slackUserStatus(arcade, id);
  if (state !== 'active') return { type: 'home', blocks: [section(messagesOf('errors', language)[state])] };
  const text = messagesOf('slack/home', language);
  const blocks: Block[] = [
    header(text.yourRecords),
    section(await wordStats(arcade, await findSlackPlayer(arcade, id), language)),
    actions(
      button('daily', messagesOf('baseball/daily', language).title, undefined, 'primary'),
      button('baseball', messagesOf('slack/games', language).baseball),
      button('play', text.playTetris),
    ),
    note(text.inMessages),
    header(text.boards),
    section((await wordLeaders(arcade, language)).join('\n\n')),
    ...(await friendBlocks(arcade, language, page)),
  ];
  return { type: 'home', blocks };
}

/** Anyone may open the tab. What it shows depends on who they are. */
export const homePage: Button = {
  audience: 'anyone',
  run: async (_arcade, { person }, value) => [{ kind: 'home', person, page: parsePageTurn(value).page }],
};
