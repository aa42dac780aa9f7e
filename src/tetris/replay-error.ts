import type { Option } from './options.ts';
import { INPUTS } from './replay.ts';

/** What a field of a replay should have been. */
export type Expectation =
  | { kind: 'option'; option: Option }
  | { kind: 'json' | 'object' | 'pair' | 'input' | 'in-order' | 'not-full' | 'practice-only' }
  | { kind: 'list' | 'row' | 'pieces' | 'megabytes'; size: number };

function describeExpectation(expected: Expectation): string {
  switch (expected.kind) {
    case 'option':
      return 'choices' in expected.option
        ? `must be ${expected.option.choices.map((value) => JSON.stringify(value)).join(' or ')}`
        : `must be a whole number from ${expected.option.min} to ${expected.option.max}`;
    case 'json':
      return 'must be JSON, in UTF-8';
    case 'object':
      return 'must be an object';
    case 'pair':
      return 'must be a pair, [ms, input]';
    case 'input':
      return `must be one of ${INPUTS.join(' ')}, charge:MS or, in versus, garbage:ROWS:HOLE`;
    case 'in-order':
      return 'must not be earlier than the one before it';
    case 'not-full':
      return 'must have an empty cell';
    case 'practice-only':
      return 'can be changed only in practice';
    case 'list':
      return `must be a list of at most ${expected.size} entries`;
    case 'row':
      return `must be ${expected.size} characters, each one of .IOTSZJLG`;
    case 'pieces':
      return `must be at most ${expected.size} letters, each one of IOTSZJL`;
    case 'megabytes':
      return `must be at most ${expected.size} MB`;
  }
}

/** The message is for programmers. A door words `field` and `expected` in its reader's language. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly field: string,
    readonly expected: Expectation,
  ) {
    super(`${field} ${describeExpectation(expected)}`);
  }
}
