import { expect, test } from 'vitest';
import { keys, replayOf } from '../../tests/support/tetris.ts';
import { finesseTableOf } from './finesse.ts';
import { DEFAULT_RULES } from './options.ts';
import { readReplay } from './read-replay.ts';
import { playReplay } from './simulate.ts';

const techniqueOf = (fields) =>
  playReplay(readReplay(replayOf({ handling: { das: 50, arr: 0, sdf: 0 }, ...fields }))).technique;

test.each([
  ['O', 9, 2],
  ['I', 17, 2],
  ['S', 17, 3],
  ['T', 34, 4],
  ['L', 34, 4],
])('%s has %i ways to drop, none of more than %i keys', (piece, ways, most) => {
  const paths = [...finesseTableOf(DEFAULT_RULES)[piece].values()];
  expect([paths.length, Math.max(...paths.map(({ length }) => length))]).toEqual([ways, most]);
});

test.each([
  ['O', 'hardDrop', 0],
  ['O', 'left*2 hardDrop', 0],
  ['O', 'left*3 hardDrop', 1],
  ['O', 'left*4 hardDrop', 3],
  ['O', 'cw hardDrop', 1],
  ['T', 'cw*3 hardDrop', 2],
  ['T', 'left right down hardDrop', 2],
  ['S', 'ccw right hardDrop', 1],
  ['TO', 'left right hold hardDrop', 0],
])('%s by %s wastes %i keys', (queue, script, faults) => {
  expect(techniqueOf({ queue, inputs: keys(script) }).faults).toBe(faults);
});

test('a held key is one key, and a fault names the fewest', () => {
  const slide = [
    [0, '+left'],
    [60, '-left'],
    [60, 'hardDrop'],
  ];
  expect(techniqueOf({ queue: 'O', inputs: slide, endMs: 60 })).toMatchObject({ keys: 2, faults: 0 });
  expect(techniqueOf({ queue: 'O', inputs: keys('left*3 hardDrop') }).lastFault.fewest).toEqual(['dasLeft', 'right']);
});

test('a tuck is not judged', () => {
  const board = ['GGGG......', '..........', '..........'];
  expect(techniqueOf({ board, queue: 'O', inputs: keys('down left*4 hardDrop') }).faults).toBe(0);
});
