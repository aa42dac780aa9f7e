import type { Digits } from './digits.ts';

/** A guess with its hint. */
export interface Attempt {
  readonly digits: Digits;
  /** Right digits in the right place. */
  readonly strikes: number;
  /** Right digits elsewhere. */
  readonly balls: number;
  readonly nothing: boolean;
  readonly success: boolean;
}

export function judge(secret: Digits, guess: Digits): Attempt {
  const shared = [...guess].filter((digit) => secret.includes(digit)).length;
  const strikes = [...guess].filter((digit, place) => secret[place] === digit).length;
  return { digits: guess, strikes, balls: shared - strikes, nothing: shared === 0, success: guess === secret };
}
