import { describe, expect, test } from 'vitest';
import { keys, played } from '../../tests/support/tetris.ts';
import { Queue } from './queue.ts';
import { gravityWait } from './time.ts';

const corner = ({ active }) => [0, 1].map((axis) => Math.min(...active.cells.map((cell) => cell[axis])));
const rows = (row, count) => Array(count).fill(row);

describe('pieces', () => {
  test('the deal of a seed is fixed for good', () => {
    const deal = (seed) => Queue.deal(seed, '').peek(21).join('');
    expect([0, 12345, 0xffffffff].map(deal)).toMatchInlineSnapshot(`
      [
        "SZOLTJISIOTZJLSIOTJLZ",
        "JOITZSLISTLZJOIZSTLJO",
        "IOJTZLSTILOZJSOLSJIZT",
      ]
    `);
  });

  test('a set queue comes first, and whole bags follow', () => {
    const dealt = Queue.deal(9, 'TT').peek(16);
    expect([dealt.slice(0, 2), dealt.slice(2, 9).sort(), dealt.slice(9).sort()].map((part) => part.join(''))).toEqual([
      'TT',
      'IJLOSTZ',
      'IJLOSTZ',
    ]);
  });

  test.each([
    ['I', 10, 3],
    ['O', 10, 4],
    ['L', 10, 3],
    ['O', 5, 1],
    ['I', 4, 0],
  ])('%s spawns on a field %i wide at x = %i, and drops a row', (queue, width, x) => {
    expect(corner(played({ queue, rules: { width } }))).toEqual([x, 19]);
  });

  test('hold swaps once a piece', () => {
    const after = (script) => played({ queue: 'SZLJ', inputs: keys(script) });
    expect(after('hold hold')).toMatchObject({ hold: 'S', active: { piece: 'Z' } });
    expect(after('hold hardDrop hold')).toMatchObject({ hold: 'L', active: { piece: 'S' } });
  });

  test.each([
    ['srs', 'I', 'down*19 cw', [6, 0]],
    ['srs+', 'I', 'down*19 cw', [6, 0]],
    ['srs', 'I', 'cw left*5 ccw', [0, 19]],
    ['srs', 'J', 'down*19 ccw', [4, 0]],
    ['simple', 'J', 'down*19 ccw', [3, 0]],
    ['srs', 'J', 'flip', [3, 19]],
    ['srs+', 'J', 'flip', [3, 18]],
  ])('%s: %s after %s', (rotation, queue, script, expected) => {
    expect(corner(played({ queue, rules: { rotation }, inputs: keys(script) }))).toEqual(expected);
  });

  test('kicks lift a piece only 30 times', () => {
    const inputs = [
      ...keys('down*18'),
      ...Array.from({ length: 100 }, (_, turn) => keys('cw ccw', 500 + 2000 * turn)).flat(),
    ];
    expect(played({ queue: 'I', inputs, endMs: 200_000 }).locks[0].ms).toBeLessThan(70_000);
  });
});

describe('time', () => {
  test('the gravity table is the formula, rounded', () => {
    for (let level = 1; level <= 20; level++) {
      expect(gravityWait(level)).toBe(Math.round(1e6 * (0.8 - 0.007 * (level - 1)) ** (level - 1)));
    }
  });

  test.each([
    ['gravity, just before', {}, [], 1999, [4, 18]],
    ['gravity', {}, [], 2000, [4, 17]],
    ['DAS, just before', {}, ['+right'], 166, [5, 19]],
    ['DAS', {}, ['+right'], 167, [6, 19]],
    ['ARR', {}, ['+right'], 200, [7, 19]],
    ['ARR 0', { arr: 0 }, ['+right'], 167, [8, 19]],
    ['the later direction', { arr: 0 }, ['+right', '+left'], 167, [0, 19]],
    ['the other direction, once released', { arr: 0 }, ['+right', '+left', '-left'], 167, [8, 19]],
    ['soft drop', { sdf: 10 }, ['+softDrop'], 300, [4, 15]],
    ['instant soft drop', { sdf: 0 }, ['+softDrop'], 0, [4, 0]],
    ['soft drop, waiting for DAS', { softDropDas: true }, ['+softDrop'], 166, [4, 18]],
    ['soft drop, after DAS', { softDropDas: true }, ['+softDrop'], 217, [4, 16]],
  ])('%s', (_, handling, held, endMs, expected) => {
    expect(corner(played({ queue: 'O', handling, inputs: held.map((input) => [0, input]), endMs }))).toEqual(expected);
  });

  test('repeats keep their beat against a wall and through ARE', () => {
    const inputs = [...keys('+left'), ...keys('hardDrop', 500)];
    const x = (endMs) =>
      corner(played({ queue: 'OO', rules: { are: 110 }, handling: { das: 100, arr: 50 }, inputs, endMs }))[0];
    expect([610, 649, 650, 700].map(x)).toEqual([4, 4, 3, 2]);
  });

  test('instant shift and instant drop walk down a staircase', () => {
    const game = played({
      queue: 'O',
      board: ['..GGGGGGGG'],
      handling: { das: 0, arr: 0, sdf: 0 },
      inputs: keys('+softDrop +left'),
    });
    expect(corner(game)).toEqual([0, 0]);
  });

  test.each([
    [0, 500],
    [3, 800],
    [15, 2000],
    [16, 1600],
  ])('after %i moves on the floor, a piece locks at %i ms', (moves, ms) => {
    const wiggles = Array.from({ length: moves }, (_, move) => keys(move % 2 ? 'right' : 'left', 100 * (move + 1)));
    expect(played({ queue: 'O', inputs: [keys('down*19'), ...wiggles].flat(), endMs: 3000 }).locks[0].ms).toBe(ms);
  });

  test('without gravity only a hard drop locks, even after a day', () => {
    const game = played({
      rules: { gravity: false },
      handling: { arr: 1 },
      inputs: keys('+softDrop +left'),
      endMs: 86_400_000,
    });
    expect([game.locks, corner(game)]).toEqual([[], [0, 0]]);
  });
});

describe('score', () => {
  const SLOT = ['...G......', 'GGG...GGGG', 'GGGG.GGGGG'];
  test.each([
    ['a single', { board: ['GGG....GGG', 'G.GGGGGGGG'], queue: 'I' }, 'down*20', 100, { lines: 1 }],
    [
      'four lines at level 2',
      { board: [...rows('.GGGGGGGGG', 4), 'G.GGGGGGGG'], queue: 'I', rules: { startLevel: 2 } },
      'cw left*5 down*20',
      1600,
      { lines: 4 },
    ],
    ['a perfect clear', { board: ['GGG....GGG'], queue: 'I' }, 'down*20', 900, { perfectClear: true }],
    ['a T-spin double', { board: SLOT, queue: 'T' }, 'cw down*20 cw', 1200, { spin: 'full', lines: 2 }],
    ['a kicked mini', { board: ['GGGGGGGGG.'], queue: 'T' }, 'right*4 down*20 ccw', 200, { spin: 'mini' }],
    ['a backward T, by kick', { board: SLOT, queue: 'T' }, 'cw down*20 ccw', 800, { spin: 'full' }],
    [
      'a backward T, by corners',
      { board: SLOT, queue: 'T', rules: { spins: 'corners' } },
      'cw down*20 ccw',
      200,
      { spin: 'mini' },
    ],
    [
      'back-to-back in a combo',
      { board: rows('.GGGGGGGGG', 9), queue: 'II' },
      'cw left*5 hardDrop cw left*5 down*20',
      1250,
      { backToBack: true, combo: 1 },
    ],
  ])('%s', (_, replay, script, points, lock) => {
    const [before, after] = [script, `${script} hardDrop`].map((words) => played({ ...replay, inputs: keys(words) }));
    expect([after.score - before.score, after.locks.at(-1)]).toMatchObject([points, lock]);
  });

  test('a row is worth 1 by soft drop and 2 by hard drop', () => {
    expect(played({ queue: 'O', inputs: keys('down*4 hardDrop') }).score).toBe(4 + 2 * 15);
  });
});

describe('endings', () => {
  test.each([
    ['sprint', {}, 39, 'stopped', 1],
    ['sprint', {}, 40, 'finished', 1],
    ['marathon', {}, 25, 'stopped', 3],
    ['marathon', { startLevel: 14 }, 20, 'finished', 15],
    ['marathon', { goal: 'variable' }, 15, 'stopped', 3],
    ['practice', {}, 200, 'stopped', 1],
  ])('%s %o after %i singles', (mode, rules, singles, end, level) => {
    const game = played({
      mode,
      rules: { width: 4, ...rules },
      queue: 'I'.repeat(singles),
      inputs: keys(`hardDrop*${singles}`),
    });
    expect(game).toMatchObject({ end, level, lines: singles });
  });

  test('an Ultra ends before an input at its last instant', () => {
    const game = played({ mode: 'ultra', inputs: keys('hold', 120_000), endMs: 130_000, rules: { height: 60 } });
    expect(game).toMatchObject({ end: 'finished', timeMs: 120_000, hold: null, active: null });
  });

  test('block out and lock out', () => {
    expect(played({ board: rows('....G.....', 21), queue: 'I' }).end).toBe('blockOut');
    expect(played({ board: rows('....G.....', 20), queue: 'I', inputs: keys('hardDrop') }).end).toBe('lockOut');
  });
});
