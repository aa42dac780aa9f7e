import { expect, test } from 'vitest';
import { stackedReplay } from '../../../../tests/support/stacker.ts';
import { replayOf } from '../../../../tests/support/tetris.ts';
import { readReplay } from '../../../tetris/read-replay.ts';
import { simulate } from '../../../tetris/simulate.ts';
import { Round } from './round.ts';

const START = 2100;
const newRound = (fields = {}) => new Round(readReplay(replayOf({ queue: 'OOO', ...fields })), 0);
const leftEdge = (round) => round.live.game.active.cells()[0][0];

test('it counts from 3, and takes no drop meanwhile', () => {
  const round = newRound();
  const counts = [0, 700, 1400].map((time) => {
    round.press('hardDrop', time);
    return round.count.value;
  });
  round.tick(START);
  expect([counts, round.phase.value, round.live.replay().inputs]).toEqual([[3, 2, 1], 'playing', []]);
});

test.each([30, 60, 144])('at %i Hz, with every key handled a frame late, the game is the same', (hertz) => {
  const script = stackedReplay({ seed: 4, gapMs: 23, rules: { startLevel: 5 } });
  const round = new Round(script, 0);
  const pending = [...script.inputs];
  for (let time = 0; round.phase.value !== 'over'; time += 1000 / hertz) {
    round.tick(time);
    while (pending[0] && START + pending[0][0] <= time) {
      const [ms, input] = pending.shift();
      round[input.startsWith('-') ? 'release' : 'press'](input.replace(/^[+-]/, ''), START + ms);
    }
  }
  expect(simulate(round.live.replay())).toEqual(simulate(script));
  expect([round.live.game.ending, round.live.game.scorecard.score]).toEqual(['finished', simulate(script).score]);
});

test('a release that a slow frame held up leaves a tap a tap', () => {
  const round = newRound();
  round.press('left', START + 10);
  round.tick(START + 400);
  expect(leftEdge(round)).toBe(0);
  round.release('left', START + 60);
  round.tick(START + 416);
  expect(leftEdge(round)).toBe(3);
});

test('a pause stops game time, records the releases, and counts again', () => {
  const round = newRound();
  round.press('right', START + 10);
  round.pause(START + 50);
  round.tick(60_000);
  round.resume(60_000);
  round.tick(60_000 + START - 1);
  expect([round.phase.value, round.live.game.ms]).toEqual(['counting', 50]);
  round.tick(60_000 + START + 25);
  expect(round.live.replay()).toMatchObject({
    inputs: [
      [10, '+right'],
      [50, '-right'],
    ],
    endMs: 75,
  });
});

test('DAS charges during the count', () => {
  const [charged, half] = [newRound({ handling: { das: 100, arr: 0 } }), newRound({ handling: { das: 100, arr: 0 } })];
  charged.press('left', 500);
  half.press('left', START - 60);
  for (const round of [charged, half]) round.tick(START + 39);
  expect([leftEdge(charged), leftEdge(half)]).toEqual([0, 3]);
  half.tick(START + 40);
  expect(leftEdge(half)).toBe(0);
  expect(simulate(half.live.replay()).active.cells).toEqual(half.live.game.active.cells());
});

test.each([
  [false, []],
  [true, ['hold', 'cw', '-cw']],
])('with initial actions %s, keys held through the count give %j', (on, inputs) => {
  const round = newRound({ handling: { initialRotation: on, initialHold: on } });
  for (const move of ['cw', 'hold']) round.press(move, 100);
  round.release('cw', START + 50);
  expect(round.live.replay().inputs.map(([, input]) => input)).toEqual(inputs);
});

test('only a pause of the running clock counts as one', () => {
  const round = newRound();
  round.pause(100);
  expect(round.wasPaused).toBe(false);
  round.resume(200);
  round.pause(200 + START + 1);
  expect(round.wasPaused).toBe(true);
});

test('a game that a timer ends between two milliseconds ends in its replay too', () => {
  const round = newRound({ rules: { startLevel: 13 } });
  for (let time = 0; round.phase.value !== 'over'; time += 100) round.tick(time);
  expect(simulate(round.live.replay()).end).toBe(round.live.game.ending);
});
