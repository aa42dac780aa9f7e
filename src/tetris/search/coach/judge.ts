import type { Aim } from '../bot/aims.ts';
import { searchFrom } from '../bot/bot.ts';
import type { Line } from '../bot/search.ts';
import { DEFEAT_COST } from '../bot/state.ts';
import { HEIGHT } from '../placements/board.ts';
import { bottomOf } from '../placements/placement.ts';
import type { Decision } from './decisions.ts';

export interface Verdict {
  decision: Decision;
  /** Null when every placement loses. */
  best: Line | null;
  /** The position's value after the placement that was made, with the best play from there. */
  value: number;
  /** How much less that is than the best placement's. */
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
  return { decision, best, value, loss: Math.max(0, best.value - value) };
}
