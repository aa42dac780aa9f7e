import { ok, type Result, refuse } from '../result.ts';
import { asciiDigits } from '../text.ts';

export const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
export type Digit = (typeof DIGITS)[number];

declare const checked: unique symbol;

/** Three different digits, such as `713`. Only `parseDigits` and `drawDigits` make one. */
export type Digits = string & { readonly [checked]: true };

export type DigitsRefusal = 'not-digits' | 'wrong-length' | 'zero' | 'repeated-digit';

const LENGTH = 3;

/** Reads a guess or a secret as people type it: `713`, `7 1 3`, `7,1,3` or `７１３`. */
export function parseDigits(text: string): Result<Digits, DigitsRefusal> {
  const digits = asciiDigits(text).replace(/[\s,，]/g, '');
  if (/\D/.test(digits)) return refuse('not-digits');
  if (digits.length !== LENGTH) return refuse('wrong-length');
  if (digits.includes('0')) return refuse('zero');
  if (new Set(digits).size < LENGTH) return refuse('repeated-digit');
  return ok(digits as Digits);
}

/** `randomBelow(n)` gives a whole number from 0 to n − 1. If it is even-handed, so is the draw. */
export function drawDigits(randomBelow: (bound: number) => number): Digits {
  const unused: Digit[] = [...DIGITS];
  return Array.from({ length: LENGTH }, () => unused.splice(randomBelow(unused.length), 1)).join('') as Digits;
}
