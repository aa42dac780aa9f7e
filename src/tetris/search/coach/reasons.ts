import { isDifficult } from '../../scorecard.ts';
import type { Aim } from '../bot/aims.ts';
import { DEFEAT_COST, State } from '../bot/state.ts';
import { findSlot, NO_SLOT } from '../bot/t-slots.ts';
import { bitLength, countBits } from '../placements/bits.ts';
import { type Board, boardAfter, countHoles, holesIn, topOf } from '../placements/board.ts';
import type { Verdict } from './judge.ts';
import { type Step, stepsOf } from './steps.ts';

/** From this height up, a stack that could have been lower is a danger in itself. */
const HIGH_STACK = 13;
/** A column this far below both its neighbours is a well. */
const WELL_DEPTH = 3;

const sum = (values: Int32Array) => values.reduce((total, value) => total + value, 0);

/** What a person would notice about a stack. */
function looksOf(board: Board) {
  const heights = board.map(bitLength);
  const lowest = heights.indexOf(Math.min(...heights));
  const rim = Math.min(heights[lowest - 1] ?? Infinity, heights[lowest + 1] ?? Infinity);
  return {
    board,
    top: topOf(board),
    holes: countHoles(board),
    /** The cells that lie over holes. */
    cover: sum(board.map((column) => (holesIn(column) ? bitLength(column) - bitLength(holesIn(column)) : 0))),
    bumpiness: sum(heights.map((height, x) => Math.abs(height - (heights[x - 1] ?? height)))),
    well: rim - (heights[lowest] ?? 0) >= WELL_DEPTH ? lowest : null,
    hasSlot: findSlot(board, heights) !== NO_SLOT,
  };
}

type Looks = ReturnType<typeof looksOf>;

interface Case {
  before: Looks;
  after: Looks;
  /** After the better placement. */
  instead: Looks;
  played: Step;
  better: readonly Step[];
  /** The best that was left after the placement, starting with it. */
  chosen: readonly Step[];
  hadBackToBack: boolean;
  /** Whether the mode rewards spins and streaks. */
  stylish: boolean;
  lost: boolean;
}

const isSpinClear = ({ spin, lines }: Step) => spin !== 'none' && lines > 0;
const isBigClear = ({ spin, lines }: Step) => isDifficult(lines, spin);

const gaveUp = ({ stylish, better, chosen }: Case, isFeat: (step: Step) => boolean) =>
  stylish && better.filter(isFeat).length > chosen.filter(isFeat).length;

const blocksWell = ({ before: { well, board }, after, instead }: Case) =>
  well !== null &&
  countBits(holesIn(after.board[well] ?? 0)) > countBits(holesIn(board[well] ?? 0)) + 1 &&
  after.holes > instead.holes;

/** The first that holds is the reason given, so the plainest faults come first. */
const TESTS = {
  lostTheGame: ({ lost }) => lost,
  blockedWell: blocksWell,
  brokeSlot: ({ stylish, before, after, played, better }) =>
    stylish && before.hasSlot && !after.hasSlot && !isSpinClear(played) && better.some(isSpinClear),
  coveredHole: ({ before, after, instead }) =>
    after.holes > Math.max(before.holes, instead.holes) && (before.hasSlot || !after.hasSlot),
  missedPerfectClear: (facts) => gaveUp(facts, ({ perfectClear }) => perfectClear),
  wastedT: ({ stylish, played, better }) =>
    stylish && played.piece === 'T' && !isSpinClear(played) && better.some(isSpinClear),
  brokeBackToBack: ({ stylish, hadBackToBack, played, better: [first] }) =>
    stylish && hadBackToBack && played.lines > 0 && !isBigClear(played) && (!first?.lines || isBigClear(first)),
  missedClear: ({ played, better: [first] }) => first !== undefined && first.lines > played.lines,
  buriedHole: ({ before, after, instead }) => before.holes > 0 && after.cover > Math.max(before.cover, instead.cover),
  stackedHigh: ({ after, instead }) => after.top >= HIGH_STACK && after.top > instead.top,
  roughSurface: ({ after, instead }) => after.bumpiness > instead.bumpiness + 1,
  missedSpin: (facts) => gaveUp(facts, isSpinClear),
  poorFit: () => true,
} satisfies Record<string, (facts: Case) => boolean>;

export type Reason = keyof typeof TESTS;

/** Why the placement that was made is worse than the first of `better`. */
export function reasonFor(
  { decision, best, chosen, value }: Verdict,
  played: Step,
  better: readonly Step[],
  aim: Aim,
): Reason {
  const { board } = State.at(decision.situation);
  const facts: Case = {
    before: looksOf(board),
    after: looksOf(boardAfter(board, decision.played)),
    instead: looksOf(boardAfter(board, best[0] ?? decision.played)),
    played,
    better,
    chosen: stepsOf(decision.situation, chosen),
    hadBackToBack: decision.situation.backToBack,
    stylish: aim !== 'lines',
    lost: value <= -DEFEAT_COST,
  };
  return (Object.keys(TESTS) as Reason[]).find((reason) => TESTS[reason](facts)) as Reason;
}
