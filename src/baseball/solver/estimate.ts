import type { Code, Secrets, Space } from './space.ts';

/** Estimates are kept in whole thousandths of a try, so that equal splits compare equal. */
const UNIT = 1000;

/**
 * Roughly the least total for `count` four-digit secrets. Each try divides them by about eight, and the constant is set
 * so that the opening of the 5040 game comes out at its known mean, 5.21.
 */
const roughTotal = (count: number) =>
  count && Math.round(UNIT * Math.max(2 * count - 1, count * (1 + 0.4865 * Math.log(count))));

const STEPS = Int32Array.from({ length: 5040 }, (_, count) => roughTotal(count + 1) - roughTotal(count));

/** The total that each guess leads to, judged by the sizes of its parts alone. */
export const estimateTotals = (space: Space, secrets: Secrets, guesses: readonly Code[]): number[] =>
  Array.from(space.weigh(secrets, guesses, STEPS), (total) => total / UNIT);
