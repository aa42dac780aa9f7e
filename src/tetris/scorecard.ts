import { LAST_MARATHON_LEVEL, type Mode, RULE_OPTIONS, type Rules, SPRINT_LINES, VERSUS_LEVEL_MS } from './options.ts';
import type { Spin } from './spins.ts';
import { attackOf } from './versus/attack.ts';

/** What one lock achieved. */
export interface Clear {
  lines: number;
  spin: Spin;
  /** 0 on the first of consecutive clearing pieces; null when nothing cleared. */
  combo: number | null;
  backToBack: boolean;
  perfectClear: boolean;
}

// Each list is by lines cleared.
const POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_CLEAR_POINTS = [0, 800, 1200, 1800, 2000];
const VARIABLE_GOAL_LINES: Record<Spin, number[]> = {
  none: [0, 1, 3, 5, 8],
  mini: [1, 2, 4],
  full: [4, 8, 12, 16],
};
const BACK_TO_BACK_PERFECT_CLEAR_POINTS = 3200;
const COMBO_POINTS = 50;
const FIXED_GOAL = 10;

export const isDifficult = (lines: number, spin: Spin) => lines === 4 || (lines > 0 && spin !== 'none');

function worthOf(table: Record<Spin, number[]>, { spin, lines, backToBack }: Clear): number {
  return Math.floor((table[spin][lines] ?? 0) * (backToBack ? 1.5 : 1));
}

function perfectClearPoints({ lines, backToBack, perfectClear }: Clear): number {
  if (!perfectClear) return 0;
  return lines === 4 && backToBack ? BACK_TO_BACK_PERFECT_CLEAR_POINTS : (PERFECT_CLEAR_POINTS[lines] ?? 0);
}

/** Score, lines and level, and the streaks that they depend on. */
export class Scorecard {
  score = 0;
  lines = 0;
  pieces = 0;
  /** Rows of attack, cancelling ones too. */
  attack = 0;
  level: number;
  combo: number | null = null;
  lastClearWasDifficult = false;
  private towardsGoal = 0;

  constructor(
    private readonly mode: Mode,
    private readonly rules: Rules,
  ) {
    this.level = rules.startLevel;
  }

  clone(): Scorecard {
    return Object.assign(new Scorecard(this.mode, this.rules), this);
  }

  /** Lines left in a Sprint, or in this level of a Marathon. 0 wins the game; null in the modes without a goal. */
  get goal(): number | null {
    if (this.mode === 'sprint') return Math.max(0, SPRINT_LINES - this.lines);
    if (this.mode !== 'marathon') return null;
    return Math.max(0, (this.rules.goal === 'fixed' ? FIXED_GOAL : 5 * this.level) - this.towardsGoal);
  }

  /** In versus, gravity rises with time, so that a match ends. */
  pieceDue(ms: number): void {
    if (this.mode !== 'versus') return;
    this.level = Math.min(RULE_OPTIONS.startLevel.max, this.rules.startLevel + Math.floor(ms / VERSUS_LEVEL_MS));
  }

  recordLock(lines: number, spin: Spin, perfectClear: boolean): Clear {
    const difficult = isDifficult(lines, spin);
    this.combo = lines > 0 ? (this.combo ?? -1) + 1 : null;
    const clear = { lines, spin, combo: this.combo, backToBack: difficult && this.lastClearWasDifficult, perfectClear };
    if (lines > 0) this.lastClearWasDifficult = difficult;

    this.score += this.level * (worthOf(POINTS, clear) + perfectClearPoints(clear) + COMBO_POINTS * (this.combo ?? 0));
    this.lines += lines;
    this.pieces++;
    this.attack += attackOf(clear);
    if (this.mode === 'marathon') this.advanceLevel(clear);
    return clear;
  }

  private advanceLevel(clear: Clear): void {
    const fixed = this.rules.goal === 'fixed';
    this.towardsGoal += fixed ? clear.lines : worthOf(VARIABLE_GOAL_LINES, clear);
    if (this.goal !== 0 || this.level === LAST_MARATHON_LEVEL) return;
    this.level++;
    this.towardsGoal = fixed ? this.towardsGoal - FIXED_GOAL : 0;
  }
}
