import type { Aim } from '../bot/aims.ts';
import { searchFrom } from '../bot/bot.ts';
import type { Line } from '../bot/search.ts';
import { DEFEAT_COST, State } from '../bot/state.ts';
import { boardAfter, countHoles, HEIGHT } from '../placements/board.ts';
import { bottomOf } from '../placements/placement.ts';
import type { Decision } from './decisions.ts';

const MOST_MENDING_COST = 3;

export interface Verdict {
  decision: Decision;
  /** Null when every placement loses. */
  best: Line | null;
  /** The position's value after the placement that was made, with the best play from there. */
  value: number;
  /** How much less that is than the best placement's, and what a person would pay to mend it. */
  loss: number;
}

/** Searches the placement that was made as hard as the best one, so that it isn't marked down for being passed over. */
export function judge(decision: Decision, aim: Aim, nodes: number): Verdict {
  const { situation, played } = decision;
  const best = searchFrom(situation, aim).think(nodes).best();
  if (!best) return { decision, best, value: -DEFEAT_COST, loss: 0 };
  if (best.placements[0] === played) return { decision, best, value: best.value, loss: 0 };

  const search = searchFrom(situation, aim, { allows: (placement) => placement === played });
  // The search doesn't know every way in: a turn held through the spawn can reach a place that it can't.
  const unjudged = bottomOf(played) >= HEIGHT ? -DEFEAT_COST : best.value;
  const value = Math.max(-DEFEAT_COST, search.think(nodes).best()?.value ?? unjudged);
  const loss = value < best.value ? best.value - value + mendingCost(decision) : 0;
  return { decision, best, value, loss };
}

/**
 * The search finds the one sequence of tucks that mends a hole, and so thinks little of making it. A person seldom does.
 * One covered cell is let off, since that is how a T-spin slot is roofed.
 */
function mendingCost({ situation, played }: Decision): number {
  const { board } = State.at(situation);
  const covered = countHoles(boardAfter(board, played)) - countHoles(board);
  return covered > 1 ? Math.min(covered, MOST_MENDING_COST) : 0;
}
