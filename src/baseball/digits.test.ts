import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawDigits, parseDigits } from './digits.ts';

test.each(['713', '7 1 3', '7,1,3', '7, 1, 3', '７１３', '７，１，３', ' 713\r', '\ufeff713'])('%j is 713', (text) => {
  expect(parseDigits(text)).toEqual({ ok: true, value: '713' });
});

test.each([
  ['', 'wrong-length'],
  ['71', 'wrong-length'],
  ['7134', 'wrong-length'],
  ['703', 'zero'],
  ['717', 'repeated-digit'],
  ['1e2', 'not-digits'],
  ['0x1', 'not-digits'],
  ['-392', 'not-digits'],
  ['1²3', 'not-digits'],
])('%j is refused as %s', (text, error) => {
  expect(parseDigits(text)).toEqual({ ok: false, error });
});

test('whatever is accepted is three different digits from 1 to 9', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0123456789７ ,x'), maxLength: 5 });
  fc.assert(
    fc.property(fc.oneof(typed, fc.string({ unit: 'binary' })), (text) => {
      const parsed = parseDigits(text);
      return !parsed.ok || /^(?!.*(.).*\1)[1-9]{3}$/.test(parsed.value);
    }),
    { numRuns: 2000 },
  );
});

test('each of the 504 secrets has exactly one way to be drawn', () => {
  const secrets = Array.from({ length: 504 }, (_, index) => {
    let rest = index;
    return drawDigits((bound) => {
      const choice = rest % bound;
      rest = Math.floor(rest / bound);
      return choice;
    });
  });
  expect(new Set(secrets.filter((secret) => parseDigits(secret).ok)).size).toBe(504);
});
