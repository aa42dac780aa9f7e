import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOfRules, MAX_LIMIT, rulesOfKey } from './rules.ts';

test('rules come back from their key', () => {
  const limit = fc.option(fc.integer({ min: 1, max: MAX_LIMIT }));
  const anyRules = fc.record({ length: fc.constantFrom(3, 4), zero: fc.boolean(), hard: fc.boolean(), limit });
  fc.assert(fc.property(anyRules, (rules) => void expect(rulesOfKey(keyOfRules(rules))).toEqual(rules)));
});

test('no set of rules has a second key, which would split its statistics', () => {
  const piece = fc.constantFrom('3', '4', '-zero', '-hard', '-limit', '0', '2', '\n');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece, maxLength: 5 }), fc.string({ unit: 'binary' })), (key) => {
      const rules = rulesOfKey(key);
      return rules === undefined || keyOfRules(rules) === key;
    }),
    { numRuns: 2000 },
  );
});

test.each(['5', '3-limit0', '3-limit21', '3-hard-zero'])('%j is no key', (key) => {
  expect(rulesOfKey(key)).toBeUndefined();
});
