import { expect, test, vi } from 'vitest';
import { addPlayer, secondServer, testArcade } from '../../../tests/support/arcade.ts';
import { playedDuel } from '../../../tests/support/duels.ts';
import { beginTry } from '../../../tests/support/tetris-daily.ts';
import { playRanked } from '../../../tests/support/tetris-records.ts';
import { playMatch } from '../../../tests/support/versus-records.ts';
import { startDaily } from '../baseball/daily.ts';
import { playGuess } from '../baseball/play.ts';
import { strikeGame } from '../hosting/records.ts';
import { homeOf, homeReader } from './home.ts';

test('after each kind of change an open home equals a fresh one, and only those whom it touched are read', async () => {
  const arcade = await testArcade({ ORAKSIL_TZ: 'Asia/Seoul' });
  const [mina, jun, sora] = [
    await addPlayer(arcade, 'mina'),
    await addPlayer(arcade, 'jun'),
    await addPlayer(arcade, 'sora'),
  ];
  const server = { ...(await secondServer(arcade)), uptime: () => 0 };
  const players = [mina, jun, sora];
  const reads = vi.spyOn(server.store.baseballDuels, 'openOf');

  async function readAfter(change) {
    await change();
    reads.mockClear();
    const keptHomeOf = await homeReader(server, players);
    for (const player of players) expect(await keptHomeOf(player)).toEqual(await homeOf(arcade, player));
    return reads.mock.calls.map(([id]) => players.find((player) => player.id === id).name);
  }

  let [daily, record] = [];
  expect(await readAfter(() => {})).toEqual(['mina', 'jun', 'sora']);
  expect(await readAfter(() => playRanked(arcade, mina, { gapMs: 120 }))).toEqual([]);
  expect(await readAfter(async () => (record = await playRanked(arcade, jun, { gapMs: 90 })))).toEqual([]);
  expect((await homeOf(arcade, mina)).feed[0].kind).toBe('passed');
  expect(await readAfter(() => strikeGame(arcade, 'terminal', record.game.id))).toHaveLength(3);
  expect(await readAfter(() => playMatch(arcade, [jun, sora]))).toEqual([]);
  expect(await readAfter(() => playedDuel(arcade, mina, jun))).toEqual(['mina', 'jun']);
  expect(await readAfter(() => beginTry(arcade, sora))).toEqual(['sora']);
  expect(await readAfter(async () => (daily = await startDaily(arcade, jun)))).toEqual(['jun']);
  expect(await readAfter(() => playGuess(arcade, daily.key, daily.secret))).toEqual(['jun']);
  expect(await readAfter(() => arcade.store.players.rename(jun.id, 'Jun'))).toHaveLength(3);
  expect(await readAfter(() => (arcade.clock.now += 60 * 60_000))).toHaveLength(3);
});
