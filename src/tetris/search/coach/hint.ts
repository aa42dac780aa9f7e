import type { Aim } from '../bot/aims.ts';
import { searchFrom } from '../bot/bot.ts';
import type { Situation } from '../bot/situation.ts';
import { type Step, stepsOf } from './steps.ts';

const NODES = 40_000;

/** The best placement, or null when every one loses. */
export function hint({ situation, aim }: { situation: Situation; aim: Aim }): Step | null {
  const placements = searchFrom(situation, aim).think(NODES).best()?.placements ?? [];
  return stepsOf(situation, placements)[0] ?? null;
}
