import { expect, test } from 'vitest';
import { keys, played } from '../../tests/support/tetris.ts';

const leftEdge = ({ active }) => Math.min(...active.cells.map(([x]) => x));
const isUpright = ({ active }) => new Set(active.cells.map(([x]) => x)).size === 1;

test.each([
  [0, 200, 0],
  [50, 249, 4],
  [50, 250, 0],
])('with a DAS cut of %i, at %i ms the next piece stands at %i', (dasCut, endMs, x) => {
  const inputs = [[0, '+left'], ...keys('hardDrop', 200)];
  expect(leftEdge(played({ queue: 'OO', handling: { das: 100, arr: 0, dasCut }, inputs, endMs }))).toBe(x);
});

test('a turn cuts DAS too, but never shortens its wait', () => {
  const slide = (endMs, turnMs) =>
    leftEdge(
      played({
        queue: 'O',
        handling: { das: 100, arr: 0, dasCut: 30 },
        inputs: [
          [0, '+left'],
          [turnMs, 'cw'],
        ],
        endMs,
      }),
    );
  expect([slide(119, 90), slide(120, 90), slide(99, 10), slide(100, 10)]).toEqual([3, 0, 3, 0]);
});

test.each([
  [false, 'cw hardDrop', false],
  [true, 'cw hardDrop', true],
  [true, 'cw -cw hardDrop', false],
  [true, 'cw ccw -cw hardDrop', true],
])('with initial rotation %s, after %s the next I is upright: %s', (initialRotation, script, upright) => {
  expect(isUpright(played({ queue: 'OI', handling: { initialRotation }, inputs: keys(script) }))).toBe(upright);
});

test.each([
  [false, 'blockOut'],
  [true, 'stopped'],
])('with initial rotation %s, an I that has no room to lie ends as %s', (initialRotation, end) => {
  const board = Array(21).fill('...G......');
  expect(played({ board, queue: 'OI', handling: { initialRotation }, inputs: keys('cw right*3 hardDrop') }).end).toBe(
    end,
  );
});

test.each([
  [false, 'hold hardDrop', 'T', 'O'],
  [true, 'hold hardDrop', 'O', 'T'],
  [true, 'hold -hold hardDrop', 'T', 'O'],
])('with initial hold %s, after %s, %s is in play and %s is held', (initialHold, script, piece, hold) => {
  expect(played({ queue: 'OIT', handling: { initialHold }, inputs: keys(script) })).toMatchObject({
    active: { piece },
    hold,
  });
});

test.each([
  [0, 510, 2],
  [100, 599, 1],
  [100, 600, 2],
])('with a guard of %i, a hard drop at %i after a lock at 500 leaves %i locks', (dropGuard, ms, locks) => {
  const inputs = [...keys('down'), [ms, 'hardDrop']];
  expect(played({ handling: { sdf: 0, dropGuard }, inputs, endMs: ms }).locks).toHaveLength(locks);
});

test('the guard lets hard drops follow one another', () => {
  expect(played({ handling: { dropGuard: 500 }, inputs: keys('hardDrop*3') }).locks).toHaveLength(3);
});

test('a game can start with a held piece', () => {
  expect(played({ queue: 'O', hold: 'T', inputs: keys('hold') })).toMatchObject({ active: { piece: 'T' }, hold: 'O' });
});
