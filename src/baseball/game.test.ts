import { expect, test } from 'vitest';
import { attemptsOf, isWon, withGuess } from './game.ts';
import { CLASSIC } from './rules.ts';
import { averageOf } from './statistics.ts';

const fresh = { rules: CLASSIC, secret: '713', secretWasSet: false, guesses: [], startedAt: 0 };

test('a repeated guess and the winning guess each count', () => {
  const game = ['123', '123', '713'].reduce(withGuess, fresh);
  expect(attemptsOf(game).map(({ strikes }) => strikes)).toEqual([1, 1, 3]);
  expect([isWon(fresh), isWon(game)]).toEqual([false, true]);
});

test('a won game takes no more guesses', () => {
  expect(() => withGuess(withGuess(fresh, '713'), '123')).toThrow('over');
});

test.each([
  [14, 3, 4.67],
  [9, 2, 4.5],
  [201, 200, 1.01],
])('%i tries in %i games average %d', (total, count, average) => {
  expect(averageOf(total, count)).toBe(average);
});
