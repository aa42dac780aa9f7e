import type { Code, Secrets, Space } from './space.ts';

/**
 * Two digits are alike when swapping them leaves the possible secrets as they were: digits not yet played, for one, and
 * digits ruled out. Guesses that differ only by such swaps are equally good, so one of them stands for all.
 */
export class Symmetry {
  /** For each digit, all that are like it, rising. */
  private readonly alike: number[][] = [];

  constructor(
    private readonly space: Space,
    private readonly secrets: Secrets,
  ) {
    const classes: number[][] = [];
    const possible = new Set(secrets);
    for (const digit of space.digits) {
      const known = classes.find(([first]) => this.canSwap(first as number, digit, possible));
      if (known) known.push(digit);
      else classes.push([digit]);
      this.alike[digit] = known ?? (classes.at(-1) as number[]);
    }
  }

  /** One guess of each class, in order. */
  representatives(): Code[] {
    const { space, alike } = this;
    const found: Code[] = [];
    const below = alike.map((digits, digit) =>
      digits.reduce((mask, other) => (other < digit ? mask | (1 << other) : mask), 0),
    );
    const extend = (value: number, used: number, places: number) => {
      for (const digit of space.digits) {
        if (used & (1 << digit) || (below[digit] as number) & ~used) continue;
        if (places === 1) found.push(space.codeOf(value * 10 + digit));
        else extend(value * 10 + digit, used | (1 << digit), places - 1);
      }
    };
    extend(0, 0, space.length);
    return found;
  }

  /** The guess that stands for `guess`: each digit gives way to the lowest one like it that is not yet taken. */
  representativeOf(guess: Code): Code {
    const taken: number[] = [];
    for (const digit of this.space.spelled[guess] as number[]) {
      taken.push(this.alike[digit]?.find((other) => !taken.includes(other)) as number);
    }
    return this.space.codeOf(taken.reduce((value, digit) => value * 10 + digit));
  }

  private canSwap(one: number, other: number, possible: Set<Code>): boolean {
    for (const secret of this.secrets) {
      let value = 0;
      for (const digit of this.space.spelled[secret] as number[]) {
        value = value * 10 + (digit === one ? other : digit === other ? one : digit);
      }
      if (!possible.has(this.space.codeOf(value))) return false;
    }
    return true;
  }
}

/** The guesses worth comparing. */
export function distinctGuesses(space: Space, secrets: Secrets, hard: boolean): Code[] {
  const guesses = new Symmetry(space, secrets).representatives();
  if (!hard) return guesses;
  const possible = new Set(secrets);
  return guesses.filter((guess) => possible.has(guess));
}
