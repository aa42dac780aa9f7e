import { type Day, numberOfDay } from '../common/calendar.ts';
import { DEFAULT_RULES, type Rules } from './options.ts';
import { LEADERBOARDS, unrankingRules } from './ranking.ts';
import type { Setup } from './replay.ts';

export const DAILY_TRIES = 3;

/** The races that the days take turns at, each named by the leaderboard whose rules it follows. */
export const DAILY_RACES = ['sprint', 'dig18'] as const;
export type DailyRace = (typeof DAILY_RACES)[number];

/** Past days' results depend on it, so it never changes. */
export const raceOf = (day: Day): DailyRace => (numberOfDay(day) % 2 === 0 ? 'sprint' : 'dig18');

/** A player's own setup, with the race's length, and with any rule that could help back at its default. */
export function underRulesOf(race: DailyRace, own: Setup): Setup {
  const { mode, rules } = LEADERBOARDS[race];
  const defaults = unrankingRules({ mode, rules: own.rules }).map((name) => [name, DEFAULT_RULES[name]]);
  return { ...own, mode, rules: { ...own.rules, ...(Object.fromEntries(defaults) as Partial<Rules>), ...rules } };
}
