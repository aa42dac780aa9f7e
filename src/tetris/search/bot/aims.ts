import { DEFAULT_RULES, type Mode } from '../../options.ts';
import { isDifficult, Scorecard } from '../../scorecard.ts';
import type { Spin } from '../../spins.ts';
import { SPINS } from '../placements/placement.ts';

/** What a game is played for. Each aim has weights of its own. */
export const AIMS = ['attack', 'score', 'lines'] as const;
export type Aim = (typeof AIMS)[number];

export const aimOf = (mode: Mode): Aim => (mode === 'versus' ? 'attack' : mode === 'sprint' ? 'lines' : 'score');

/** Scaled so that one unit matters about as much as a row of attack. */
const WORTH: Record<Aim, (scorecard: Scorecard) => number> = {
  attack: ({ attack }) => attack,
  score: ({ score }) => score / 300,
  lines: ({ lines }) => lines / 4,
};

/** For each cell that a piece covers, and for a tuck. Against a clock they cost time even when they are mended. */
const UNTIDINESS_COST: Record<Aim, number> = { attack: 0, score: 0.2, lines: 1 };

/** From here on, a longer combo earns no more attack. */
const LONGEST_COMBO = 12;

export interface Outcome {
  reward: number;
  attack: number;
  difficult: boolean;
}

/** What each kind of lock earns, worked out once by the engine's own scorecard. */
export class Rewards {
  readonly untidinessCost: number;
  private readonly outcomes: Outcome[] = [];

  constructor(aim: Aim) {
    this.untidinessCost = UNTIDINESS_COST[aim];
    const both = [false, true];
    for (let combo = 0; combo <= LONGEST_COMBO; combo++) {
      for (let lines = 0; lines <= 4; lines++) {
        const locks = SPINS.flatMap((spin) =>
          both.flatMap((chained) => both.map((perfect) => ({ spin, chained, perfect }))),
        );
        this.outcomes.push(
          ...locks.map(({ spin, chained, perfect }) => outcomeOf(aim, combo, lines, spin, chained, perfect)),
        );
      }
    }
  }

  /** `combo` and `backToBack` are from before the lock. */
  of(combo: number, lines: number, spin: number, backToBack: boolean, perfectClear: boolean): Outcome {
    const clear = (Math.min(combo, LONGEST_COMBO) * 5 + lines) * SPINS.length + spin;
    return this.outcomes[clear * 4 + (backToBack ? 2 : 0) + (perfectClear ? 1 : 0)] as Outcome;
  }
}

function outcomeOf(aim: Aim, combo: number, lines: number, spin: Spin, chained: boolean, perfect: boolean): Outcome {
  const scorecard = new Scorecard('practice', DEFAULT_RULES);
  scorecard.combo = combo === 0 ? null : combo - 1;
  scorecard.lastClearWasDifficult = chained;
  scorecard.recordLock(lines, spin, perfect);
  return { reward: WORTH[aim](scorecard), attack: scorecard.attack, difficult: isDifficult(lines, spin) };
}
