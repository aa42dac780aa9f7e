import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyReplay, replayOf } from '../../tests/support/tetris.ts';
import { parseReplay, readReplay } from './read-replay.ts';
import { formatReplay } from './replay.ts';
import { ReplayError } from './replay-error.ts';
import { simulate } from './simulate.ts';

test("version 1's defaults never change", () => {
  expect(readReplay(replayOf({}))).toMatchObject({
    rules: {
      width: 10,
      height: 20,
      previews: 6,
      rotation: 'srs',
      spins: 'kick',
      goal: 'fixed',
      startLevel: 1,
      ultraSeconds: 120,
      gravity: true,
      lockDelay: 500,
      are: 0,
    },
    handling: { das: 167, arr: 33, sdf: 20, softDropDas: false },
    board: [],
    queue: '',
  });
});

test.each([
  ['version', { version: 2 }],
  ['mode', { mode: 'zen' }],
  ['seed', { seed: -1 }],
  ['seed', { seed: undefined }],
  ['rules', { rules: [] }],
  ['rules.width', { rules: { width: 31 } }],
  ['rules.lockDelay', { rules: { lockDelay: 0.5 } }],
  ['rules.startLevel', { mode: 'marathon', rules: { startLevel: 16 } }],
  ['rules.gravity', { mode: 'sprint', rules: { gravity: false } }],
  ['handling.das', { handling: { das: '100' } }],
  ['board', { board: Array(41).fill('..........') }],
  ['board[0]', { board: ['GGGGGGGGGG'] }],
  ['board[1]', { board: ['..........', '....x.....'] }],
  ['queue', { queue: 'TIX' }],
  ['inputs', { inputs: Array(1_000_001) }],
  ['inputs[0]', { inputs: [[1]] }],
  ['inputs[0][1]', { inputs: [[1, 'jump']] }],
  [
    'inputs[1]',
    {
      inputs: [
        [2, 'cw'],
        [1, 'cw'],
      ],
    },
  ],
  ['endMs', { endMs: 86_400_001 }],
])('a bad %s is refused by name', (field, fields) => {
  expect(() => readReplay(replayOf(fields))).toThrow(`${field} `);
});

test('a replay survives being written and read', () => {
  fc.assert(
    fc.property(anyReplay, (replay) => void expect(parseReplay(formatReplay(replay))).toEqual(replay)),
    { numRuns: 30 },
  );
});

test('any value in any field gives a result or a named refusal', () => {
  const field = fc.constantFrom('version', 'mode', 'seed', 'rules', 'handling', 'board', 'queue', 'inputs', 'endMs');
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      try {
        expect(simulate(replayOf({ [name]: value })).end).toBeDefined();
      } catch (error) {
        expect(error).toBeInstanceOf(ReplayError);
        expect(error.field).toContain(name);
      }
    }),
    { numRuns: 1000 },
  );
});
