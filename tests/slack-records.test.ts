import { describe, expect, test, vi } from 'vitest';
import { startDaily } from '../src/arcade/baseball/daily.ts';
import { playGuess } from '../src/arcade/baseball/play.ts';
import { listGames } from '../src/arcade/baseball/records.ts';
import { startGame } from '../src/arcade/baseball/start.ts';
import { runCommand } from '../src/arcade/friends/run-command.ts';
import { chooseChannel } from '../src/arcade/hosting/announcement-channel.ts';
import { switchAnnouncement } from '../src/arcade/hosting/announcement-switches.ts';
import { mergePlayers } from '../src/arcade/players/merge-players.ts';
import { playerOfSession, startSession } from '../src/arcade/players/sessions.ts';
import { addSlackPlayer, findSlackPlayer } from '../src/arcade/slack/slack-player.ts';
import { bestGames } from '../src/arcade/tetris/leaderboards.ts';
import { formatResult } from '../src/messages/tetris.ts';
import { postNotices } from '../src/slack/notices/notices.ts';
import { addPlayer } from './support/arcade.ts';
import { until } from './support/program.ts';
import { eventPayload } from './support/slack/person.ts';
import { TRANSPORTS, testBot } from './support/slack.ts';
import { playRanked } from './support/tetris-records.ts';

const win = (arcade, { key, secret }) => playGuess(arcade, key, secret);

test('records, stats, top and the Home tab show games from the other doors, a page at a time', async () => {
  const { arcade, person } = await testBot('socket');
  const player = await addSlackPlayer(arcade, 'UMINA', 'mina');
  for (let game = 0; game < 17; game++) await win(arcade, await startGame(arcade, player, 'web'));
  await win(arcade, await startDaily(arcade, player));
  const time = formatResult((await playRanked(arcade, player)).game);
  const mina = person('UMINA');

  const [newest] = await mina.dm('records');
  expect(newest.text.match(/\[\d+\]/g)).toEqual(Array.from({ length: 15 }, (_, at) => `[${at + 4}]`));
  expect(newest.text).toContain(`Sprint: ${time}`);
  const [older] = await mina.press(newest, 'Older');
  expect([older.replace_original, older.text.match(/\[\d+\]/g)]).toEqual([true, ['[1]', '[2]', '[3]']]);

  expect((await mina.dm('top 스프린트'))[0].text).toBe(`Sprint\n1. mina / ${time}`);
  expect((await mina.dm('top Ultra 3 min'))[0].text).toBe('Ultra 3 min\nNo games yet. The first one takes the top.');
  for (const [typed, name] of Object.entries({
    울트라: 'Ultra 2 min',
    '오늘의 문제': 'Daily baseball',
    versus: 'Versus',
  })) {
    expect((await mina.dm(`top ${typed}`))[0].text.split('\n')[0]).toBe(name);
  }
  expect((await mina.dm('top chess'))[0].text).toContain('There is no leaderboard "chess"');
  const [[stats], [top], [home]] = [await mina.dm('stats'), await mina.dm('top'), await mina.openHome()];
  expect(stats.text).toMatch(new RegExp(`Average: 1 try.*Streak: 1 day.*Sprint: ${time}`, 's'));
  expect(home.words).toContain(stats.text);
  expect(home.words).toContain(top.text);
});

test('the standings for top and for the morning post are worked out without the write lock', async () => {
  const { arcade, slack, person, sent } = await testBot('socket');
  await chooseChannel(arcade, 'terminal', 'CGAMES');
  await playRanked(arcade, await addPlayer(arcade, 'mina'));
  const { transaction } = arcade.store;
  const readsUnderLock = vi.fn();
  arcade.store.transaction = (work, ...rest) =>
    transaction(
      (store) => {
        const { attendance } = store;
        const during = (span) => readsUnderLock(span) ?? attendance.during(span);
        return work({ ...store, attendance: { during } });
      },
      ...rest,
    );

  expect((await person('UMINA').dm('top season'))[0].text).toContain('1. mina');
  arcade.clock.now += 12 * 3_600_000;
  await postNotices(arcade);
  await sent();
  expect(slack.shown.map(({ text }) => text)).toContainEqual(expect.stringMatching(/yesterday.*season.*mina/is));
  expect(readsUnderLock).not.toHaveBeenCalled();
});

test('a long board is paged', async () => {
  const { arcade, person } = await testBot('socket');
  for (let number = 0; number < 35; number++)
    await win(arcade, await startDaily(arcade, await addPlayer(arcade, `p${number}`)));
  const [first] = await person('UMINA').mention('top daily');
  const [second] = await person('UJUN').press(first, 'Next');
  expect(new Set(`${first.text}${second.text}`.match(/p\d+/g)).size).toBe(35);
});

test("new group records and Monday's standings are each posted once, however many servers run", async () => {
  const { arcade, slack, person, addServer, sent } = await testBot('socket');
  await Promise.all([addServer(), addServer()]);
  const [mina, jun] = [await addPlayer(arcade, 'mina'), await addPlayer(arcade, 'jun')];
  const announced = () => slack.shown.filter(({ channel }) => channel === 'CGAMES').slice(1);
  async function announcedAfterAnotherLook() {
    await postNotices(arcade);
    await sent();
    return announced().map(({ text }) => text);
  }
  await switchAnnouncement(arcade, 'terminal', 'morning', false);
  await playRanked(arcade, mina, { gapMs: 40 });
  await person('UADMIN').mention('announce here', { channel: 'CGAMES' });
  await playRanked(arcade, mina, { gapMs: 120 });
  await win(arcade, await startDaily(arcade, mina));
  const { game } = await playRanked(arcade, jun, { gapMs: 20 });
  await until(() => announced().length > 0);
  // A leap of the clock would make the claim on a post that is under way lapse.
  await sent();
  const record = `🏆 New group record in Sprint: jun, ${formatResult(game)}\nhttp://arcade.test/tetris/replay/${game.id}`;

  arcade.clock.now = Date.parse('2024-04-08T08:59:59+09:00');
  expect(await announcedAfterAnotherLook()).toEqual([record]);
  arcade.clock.now += 1000;
  const standings = expect.stringMatching(
    /^Last week's standings \(2024-04-01 to 2024-04-07\)\n\nSprint\n1\. jun .*\n2\. mina .*\n\nDaily baseball\n1\. mina \/ 1 day solved, in 1 try$/,
  );
  for (const day of ['08T09:00', '15T08:59', '15T09:00']) {
    // The last of these follows a week in which nobody played.
    arcade.clock.now = Date.parse(`2024-04-${day}:00+09:00`);
    expect(await announcedAfterAnotherLook()).toEqual([record, standings]);
  }

  await person('UADMIN').slash('announce off');
  await playRanked(arcade, mina, { gapMs: 10 });
  expect(await announcedAfterAnotherLook()).toHaveLength(2);
});

test('forget me deletes a player and their games, but only after they confirm it', async () => {
  const { arcade, person } = await testBot('http');
  const player = await addSlackPlayer(arcade, 'UMINA', 'mina');
  await win(arcade, await startGame(arcade, player, 'web'));
  await playRanked(arcade, player);
  const mina = person('UMINA');
  await mina.dm('daily');
  const [question] = await mina.dm('forget me');
  expect((await mina.press(question, 'Keep it'))[0].text).toBe('Nothing was deleted.');
  await person('UJUN').press(question, 'Delete everything');

  const survivor = await addPlayer(arcade, 'Mina Kim');
  const session = await startSession(arcade, survivor);
  await mergePlayers(arcade, survivor, player);
  const [again] = await mina.press(question, 'Delete everything');
  expect(again.text).toContain('Delete the player Mina Kim?');
  expect(await listGames(arcade, survivor)).toHaveLength(1);

  expect((await mina.press(again, 'Delete everything'))[0].text).toContain('are deleted');
  const left = [
    findSlackPlayer(arcade, 'UMINA'),
    playerOfSession(arcade, session),
    arcade.store.dmGames.gameKey('UMINA'),
  ];
  expect(await Promise.all(left)).toEqual([undefined, undefined, undefined]);
  expect([await listGames(arcade, survivor), await bestGames(arcade, 'sprint')]).toEqual([[], []]);
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  test.each([{ type: 'app_uninstalled' }, { type: 'tokens_revoked', tokens: { bot: ['UBOT'] } }])(
    '$type deletes the Slack identities, and no game or friend',
    async (event) => {
      const { arcade, slack, person } = await testBot(transport);
      const player = await addSlackPlayer(arcade, 'UMINA', 'mina');
      await win(arcade, await startGame(arcade, player, 'slack'));
      await slack.deliver('events_api', eventPayload(slack, { type: 'tokens_revoked', tokens: { oauth: ['UMINA'] } }));
      await slack.deliver('events_api', { ...eventPayload(slack, event), team_id: 'T2' });
      await person('UADMIN').mention('add sora 20 girl');
      await person('UADMIN').mention('announce here');
      const [{ channel, thread_ts: thread }] = await person('UADMIN').mention('baseball');
      expect(await findSlackPlayer(arcade, 'UMINA')).toEqual(player);

      slack.revoked.push(slack.env.SLACK_BOT_TOKEN);
      await slack.deliver('events_api', eventPayload(slack, event));
      await until(async () => !(await findSlackPlayer(arcade, 'UMINA')));
      expect(await arcade.store.announcementChannel.find()).toBeUndefined();
      expect(await arcade.store.threadGames.in({ channel, thread })).toEqual([]);
      expect(await listGames(arcade, player)).toHaveLength(1);
      expect((await runCommand(arcade, ['list'])).friends).toHaveLength(1);
    },
  );
});
