// The `oraksil/baseball` library. Whatever is exported here is promised to stay.
export { type Attempt, type Clue, judge } from './attempt.ts';
export { type Digits, parseDigits } from './digits.ts';
export { type Solution, solve } from './solver/solve.ts';
