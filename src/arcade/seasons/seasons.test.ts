import { expect, test } from 'vitest';
import { addPlayer, secondServer, testArcade } from '../../../tests/support/arcade.ts';
import { playRanked } from '../../../tests/support/tetris-records.ts';
import { playMatch } from '../../../tests/support/versus-records.ts';
import { periodAround } from '../../common/calendar.ts';
import { wordStandings } from '../../messages/leaderboards.ts';
import { playGuess } from '../baseball/play.ts';
import { startGame } from '../baseball/start.ts';
import { latestEvents } from '../events/events.ts';
import { strikeGame, unstrikeGame } from '../hosting/records.ts';
import { standingsOf } from '../leaderboards/standings.ts';
import { mergePlayers } from '../players/merge-players.ts';
import { findProfile } from '../players/profile.ts';
import { removePlayer } from '../players/roster.ts';
import { endSeasons } from './end-seasons.ts';
import { seasonLeaders } from './leaders.ts';
import { hallOfFame } from './titles.ts';

async function playBaseball(arcade, player) {
  const { key, secret } = await startGame(arcade, player, 'web');
  await playGuess(arcade, key, secret);
}

/** In April 2024, ana has the fastest Sprint and bo the second, and cy plays baseball on three days. */
async function april() {
  const arcade = await testArcade({ ORAKSIL_TZ: 'Asia/Seoul' });
  const at = (time) => (arcade.clock.now = Date.parse(`2024-${time}+09:00`));
  const [ana, bo, cy] = [await addPlayer(arcade, 'ana'), await addPlayer(arcade, 'bo'), await addPlayer(arcade, 'cy')];
  const { game } = await playRanked(arcade, ana, { gapMs: 20 });
  await playRanked(arcade, bo, { gapMs: 40 });
  for (const time of ['04-10T00:00', '04-10T23:59', '04-11T00:00', '04-30T23:59']) {
    at(time);
    await playBaseball(arcade, cy);
  }
  const lines = async (period = periodAround('2024-04-01', 'month')) =>
    wordStandings('season', await standingsOf(arcade, 'season', period), 'en');
  const titles = async () =>
    (await hallOfFame(arcade)).flatMap(({ season, podium, titles }) => [
      ...podium.filter(({ rank }) => rank === 1).map(({ player }) => `${season} ${player.name}`),
      ...titles.map(({ leaderboard, player }) => `${season} ${leaderboard} ${player.name}`),
    ]);
  async function end(time = '05-01T01:00') {
    at(time);
    await endSeasons(arcade);
  }
  const news = async () => (await latestEvents(arcade, ['season-ended'], 10)).map(({ about }) => about);
  return { arcade, at, ana, bo, cy, game, lines, titles, end, news };
}

const APRIL = [
  '1. ana / 13 points / 1 day played',
  '2. bo / 10 points / 1 day played',
  '3. cy / 9 points / 3 days played',
];

test("a day of play is 3 points, however many games, and a leaderboard's first places add 10 and 7", async () => {
  const { arcade, at, ana, bo, lines, end } = await april();
  expect(await lines()).toEqual(APRIL);
  at('05-01T00:00');
  await playMatch(arcade, [bo, ana]);
  expect(await lines()).toEqual(APRIL);
  await end();
  expect((await lines(null)).slice(0, 2)).toEqual([
    '1. ana / 23 points / 2 days played',
    '1. bo / 23 points / 2 days played',
  ]);
});

test('seasons end once each, on two servers that were off for months, and an empty one leaves nothing', async () => {
  const { arcade, at, bo, titles, end, news } = await april();
  await end('04-30T23:59');
  await end('05-01T00:59');
  expect(await titles()).toEqual([]);
  at('06-15T12:00');
  await playBaseball(arcade, bo);
  at('09-03T12:00');
  const servers = [arcade, await secondServer(arcade)];
  await Promise.all([...servers, ...servers].map(endSeasons));
  expect(await titles()).toEqual(['2024-06 bo', '2024-04 ana', '2024-04 sprint ana']);
  expect(await news()).toEqual(['2024-06', '2024-04']);
});

test('the months from before the first look fill the hall of fame, and are no news', async () => {
  const { titles, end, news } = await april();
  await end('07-20T12:00');
  expect([await titles(), await news()]).toEqual([['2024-04 ana', '2024-04 sprint ana'], []]);
});

test('striking a game decides its ended season anew, and so does restoring it', async () => {
  const { arcade, game, titles, lines, end, news } = await april();
  await endSeasons(arcade);
  await end();
  await strikeGame(arcade, 'terminal', game.id);
  expect([await titles(), await news()]).toEqual([['2024-04 bo', '2024-04 sprint bo'], []]);
  await unstrikeGame(arcade, 'terminal', game.id);
  expect([await titles(), await lines()]).toEqual([['2024-04 ana', '2024-04 sprint ana'], APRIL]);
});

test('a merge keeps the titles and the better place, and a removal passes nothing on', async () => {
  const { arcade, ana, cy, titles, lines, end } = await april();
  await end();
  await mergePlayers(arcade, cy, ana);
  expect(await lines()).toEqual(['1. cy / 13 points / 1 day played', APRIL[1]]);
  const profile = await findProfile(arcade, ana.id);
  expect([profile.player, profile.titles.map(({ leaderboard }) => leaderboard)]).toEqual([cy, ['season', 'sprint']]);
  await removePlayer(arcade, cy);
  expect([await titles(), await lines(), await findProfile(arcade, cy.id)]).toEqual([[], [APRIL[1]], undefined]);
});

test('the leaders follow each game of a few, and of many are kept a while, but never past a removal', async () => {
  const { arcade, ana, bo, cy } = await april();
  const leaders = async (server) =>
    (await seasonLeaders(server)).slice(0, 3).map(({ player, result }) => `${player.name} ${result.points}`);
  expect(await leaders(arcade)).toEqual(['ana 13', 'bo 10', 'cy 9']);
  await playBaseball(arcade, ana);
  expect(await leaders(arcade)).toEqual(['ana 16', 'bo 10', 'cy 9']);

  for (let pair = 0; pair < 25; pair++)
    await playMatch(arcade, [
      await addPlayer(arcade, `left ${pair}`),
      await addPlayer(arcade, `right ${pair}`),
      'easy',
    ]);
  const slow = { ...(await secondServer(arcade)), uptime: () => (arcade.clock.uptime += 200) };
  await leaders(slow);
  await playBaseball(arcade, bo);
  expect(await leaders(slow)).toEqual(['ana 16', 'bo 10', 'cy 9']);
  arcade.clock.uptime += 120_000;
  expect(await leaders(slow)).toEqual(['ana 16', 'bo 13', 'cy 9']);
  await removePlayer(arcade, cy);
  expect(await leaders(slow)).toEqual(['ana 16', 'bo 13', 'left 0 3']);
});
