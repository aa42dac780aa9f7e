import { type Digits, everySecret } from '../digits.ts';
import type { Rules } from '../rules.ts';

/** A secret or a guess, as its index in `Space.all`. */
export type Code = number;

/** The secrets that are still possible, in order. */
export type Secrets = readonly Code[];

/** A hint is a number below this. */
const HINTS = 16;

/** Where each count of strikes starts, among the hints. With four digits there are five counts of balls, then four, … */
const FIRST_HINT = [0, 5, 9, 12, 14];

const BITS = Uint8Array.from({ length: 1024 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

/** Every secret of one game, and the hints between them. */
export class Space {
  readonly all: readonly Digits[];
  /** The digits in use, rising. */
  readonly digits: readonly number[];
  /** The digits of each code. */
  readonly spelled: readonly (readonly number[])[];
  readonly length: number;
  private readonly codeByValue = new Uint16Array(10_000);
  /** For each code, a bit for each digit that it has. */
  private readonly digitMasks: Uint16Array;
  private readonly rows: (Uint8Array | undefined)[];
  private readonly counts: Uint16Array;

  constructor(rules: Rules) {
    this.all = everySecret(rules);
    this.length = rules.length;
    this.spelled = this.all.map((digits) => [...digits].map(Number));
    this.digits = [...new Set(this.spelled.map(([first]) => first as number))];
    this.digitMasks = Uint16Array.from(this.spelled, (digits) =>
      digits.reduce((mask, digit) => mask | (1 << digit), 0),
    );
    this.rows = this.all.map(() => undefined);
    this.counts = new Uint16Array(this.all.length * HINTS);
    for (const [code, digits] of this.all.entries()) this.codeByValue[Number(digits)] = code;
  }

  /** `value` is the digits read as a number. */
  codeOf(value: number): Code {
    return this.codeByValue[value] as Code;
  }

  /** The secrets that would still be possible after each answer to `guess`, but for the winning one. */
  split(secrets: Secrets, guess: Code): Secrets[] {
    const parts: Code[][] = [];
    for (const secret of secrets) {
      if (secret === guess) continue;
      const hint = this.hintsOf(secret)[guess] as number;
      const part = parts[hint];
      if (part) part.push(secret);
      else parts[hint] = [secret];
    }
    return parts.filter(Boolean);
  }

  /**
   * For each guess, a total that depends only on the sizes of its parts: a try for every secret, and then
   * `steps[k]` more for the secret that joins a part of k.
   */
  weigh(secrets: Secrets, guesses: readonly Code[], steps: Int32Array): Int32Array {
    const totals = new Int32Array(guesses.length);
    const { counts } = this;
    counts.fill(0, 0, guesses.length * HINTS);
    const oneTry = steps[0] as number;
    for (const secret of secrets) {
      const hints = this.hintsOf(secret);
      for (let index = 0; index < guesses.length; index++) {
        const guess = guesses[index] as Code;
        const part = index * HINTS + (hints[guess] as number);
        const later = guess === secret ? 0 : (steps[(counts[part] as number)++] as number);
        (totals[index] as number) += oneTry + later;
      }
    }
    return totals;
  }

  /** The hint that `secret` gives each guess. Made on demand: the four-digit table is 25 MB. */
  private hintsOf(secret: Code): Uint8Array {
    return this.rows[secret] ?? this.addRow(secret);
  }

  private addRow(secret: Code): Uint8Array {
    const { spelled, digitMasks, length } = this;
    const [own, mask] = [spelled[secret] as number[], digitMasks[secret] as number];
    const row = new Uint8Array(spelled.length);
    for (let guess = 0; guess < row.length; guess++) {
      const digits = spelled[guess] as number[];
      let strikes = 0;
      for (let place = 0; place < length; place++) if (digits[place] === own[place]) strikes++;
      row[guess] = (FIRST_HINT[strikes] as number) + (BITS[mask & (digitMasks[guess] as number)] as number) - strikes;
    }
    this.rows[secret] = row;
    return row;
  }
}
