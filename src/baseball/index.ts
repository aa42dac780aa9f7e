// The `oraksil/baseball` library. Whatever is exported here is promised to stay.
export { type Attempt, judge } from './attempt.ts';
export { type Digits, parseDigits } from './digits.ts';
