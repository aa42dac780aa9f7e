import type { Digits } from './digits.ts';

export interface Hint {
  /** Right digits in the right place. */
  readonly strikes: number;
  /** Right digits elsewhere. */
  readonly balls: number;
}

/** A guess with the hint that someone gave it. */
export interface Clue extends Hint {
  readonly digits: Digits;
}

/** A guess with its true hint. */
export interface Attempt extends Clue {
  readonly nothing: boolean;
  readonly success: boolean;
}

export function judge(secret: Digits, guess: Digits): Attempt {
  let [strikes, balls] = [0, 0];
  for (let place = 0; place < guess.length; place++) {
    if (secret[place] === guess[place]) strikes++;
    else if (secret.includes(guess.charAt(place))) balls++;
  }
  return { digits: guess, strikes, balls, nothing: strikes + balls === 0, success: guess === secret };
}
