import { DEFAULT_RULES, type Handling, type Rules } from '../options.ts';
import type { Setup } from '../replay.ts';

export const VERSUS_RULES: Rules = { ...DEFAULT_RULES, rotation: 'srs+', spins: 'corners' };

/** The same seed deals everyone the same pieces. */
export function versusSetup(seed: number, handling: Handling): Setup {
  return { mode: 'versus', seed, rules: VERSUS_RULES, handling, board: [], queue: '', hold: null };
}
