import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { DEFAULT_HANDLING, DEFAULT_RULES } from '../../../tetris/options.ts';
import { painted, parseQueue } from './edits.ts';
import { exportFumen, importFumen } from './fumen.ts';
import { Practice } from './practice.ts';

const START = { rules: DEFAULT_RULES, seed: 1, board: ['GGGG..GGGG'], queue: 'OTI', hold: null };

test('undo and redo bring back the stack, the queue and the score', () => {
  const practice = new Practice(START, DEFAULT_HANDLING, () => 0);
  const state = ({ field, active, queue, scorecard } = practice.round.live.game) => [
    field.format(),
    active.piece,
    queue.peek(20),
    scorecard.score,
  ];
  practice.round.tick(0);
  const states = [state()];
  for (const _piece of 'OTI') {
    practice.round.press('hardDrop', 0);
    states.push(state());
  }
  for (const index of [2, 1, 0, 0]) {
    practice.undo();
    expect(state()).toEqual(states[index]);
  }
  for (const index of [1, 2, 3, 3]) {
    practice.redo();
    expect(state()).toEqual(states[index]);
  }
});

test('painting adds rows as needed', () => {
  expect(painted(START, 0, 2, 'T')).toEqual(['T.........', '..........', 'GGGG..GGGG']);
});

test('a full row is shown as drawn, and goes with the next lock', () => {
  const practice = new Practice({ ...START, board: ['GGGGGGGGGG'] }, DEFAULT_HANDLING, () => 0);
  practice.round.press('hardDrop', 0);
  expect(practice.positions.map(({ board }) => board)).toEqual([['GGGGGGGGGG'], ['....OO....', '....OO....']]);
});

test.each([
  ['t, i o', 'TIO'],
  ['ＴＩ', 'TI'],
  ['시ㅑ', 'TLI'],
  ['TX', 'not-pieces'],
  ['T'.repeat(1001), 'too-many-pieces'],
])('the queue %#', (typed, expected) => {
  const queue = parseQueue(typed);
  expect(queue.value ?? queue.error).toBe(expected);
});

const DIAGRAMS = [
  { board: ['JJJ....SS.', 'GGGGGGGG.I'], hold: 'T', queue: 'OIL' },
  { board: Array(12).fill('IOTSZJLG.G'), hold: null, queue: 'ZS' },
];
const CODE = exportFumen(DIAGRAMS).value;

test.each([
  CODE,
  ` ${CODE.replaceAll('?', '\n')} `,
  `https://example.com/fumen/?${CODE}`,
  `https://example.com/#?d=${encodeURIComponent(CODE)}&lng=ko`,
  `https://example.com/?m${CODE.slice(1)}#english.js`,
])('an exported fumen comes back whole (%#)', (text) => {
  expect(importFumen(text).value).toEqual(DIAGRAMS);
});

test('the pieces that the pages place are the queue', () => {
  const operation = (type, x) => ({ type, rotation: 'spawn', x, y: 1 });
  const code = encoder.encode([
    { field: Field.create('XXXXXXXXXX'), operation: operation('T', 1) },
    { operation: operation('O', 5) },
  ]);
  expect(importFumen(code).value.map(({ board, queue }) => [board, queue])).toEqual([
    [['GGGGGGGGGG'], 'TO'],
    [['.T........', 'TTT.......'], 'O'],
  ]);
});

test('a field of another width has no fumen', () => {
  expect(exportFumen([{ board: ['G...'], hold: null, queue: '' }]).error).toBe('unfit-for-fumen');
});

test('any text gives diagrams that can be played, or a named refusal', () => {
  const damaged = fc
    .tuple(fc.nat(CODE.length), fc.stringMatching(/^[\w+/%]{0,6}$/))
    .map(([at, noise]) => CODE.slice(0, at) + noise + CODE.slice(at + 3));
  fc.assert(
    fc.property(fc.oneof(fc.string(), damaged), (text) => {
      const pages = importFumen(text);
      expect(pages.error).toBeOneOf([undefined, 'not-fumen']);
      for (const { board, queue } of pages.value ?? [])
        expect(`${board.join('')} ${queue}`).toMatch(/^([.IOTSZJLG]{10})* [IOTSZJL]*$/);
    }),
    { numRuns: 500 },
  );
});
