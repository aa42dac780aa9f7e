import { judge } from '../../src/baseball/attempt.ts';
import { everySecret } from '../../src/baseball/digits.ts';

/** The secrets by the hint that they give `guess`, but for the guess itself. */
export function partsOf(secrets, guess) {
  const parts = new Map();
  for (const secret of secrets) {
    const { strikes, balls, success } = judge(secret, guess);
    const hint = `${strikes} ${balls}`;
    if (!success) parts.set(hint, [...(parts.get(hint) ?? []), secret]);
  }
  return [...parts.values()];
}

/** The tries that `choose(clues, possible)` takes for each secret. Games with the same hints so far share their moves. */
export function triesAgainstAll(rules, choose, clues = [], possible = everySecret(rules)) {
  const guess = choose(clues, possible);
  const later = partsOf(possible, guess).flatMap((part) =>
    triesAgainstAll(rules, choose, [...clues, judge(part[0], guess)], part),
  );
  return possible.includes(guess) ? [clues.length + 1, ...later] : later;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
