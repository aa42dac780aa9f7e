import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Mistake } from '../context.ts';
import { parseBoard, parseQueue } from './perft.ts';

test('a queue and a board may be typed loosely', () => {
  expect(parseQueue(' t, i o', 'en')).toEqual(['T', 'I', 'O']);
  expect(parseBoard('gg......../\r\nG...GGGGGG/', 'en')).toEqual(['GG........', 'G...GGGGGG']);
});

test.each([
  [parseQueue, '', '1 to 8 of the letters'],
  [parseQueue, 'TX', ': TX'],
  [parseQueue, 'T'.repeat(9), '1 to 8'],
  [parseBoard, 'G........./GG', 'Row 2 of --board must be 10'],
  [parseBoard, 'GGGGGGGGGG', 'must have an empty cell'],
  [parseBoard, 'G........./'.repeat(21), 'at most 20 rows'],
])('a mistake is named: case %#', (parse, typed, message) => {
  expect(() => parse(typed, 'en')).toThrow(message);
});

test.each([parseQueue, parseBoard])('any text gives a result or a named mistake', (parse) => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'.G/ti ') }));
  const isHandled = (typed) => {
    try {
      return Array.isArray(parse(typed, 'ko'));
    } catch (error) {
      return error instanceof Mistake;
    }
  };
  fc.assert(fc.property(texts, isHandled), { seed: 1 });
});
