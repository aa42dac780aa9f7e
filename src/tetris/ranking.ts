import { DEFAULT_RULES, type Rules } from './options.ts';
import type { Setup } from './replay.ts';
import type { Summary } from './summary.ts';

/** `ultra` is the two-minute game. */
export const BOARDS = ['sprint', 'marathon', 'ultra', 'ultra180'] as const;
export type Board = (typeof BOARDS)[number];

/** Why a game is on no board. Stored, so a name keeps its meaning. */
export type Unranked = 'rules' | 'unfinished' | 'no-ticket' | 'paused' | 'late' | 'struck';

/** The rules that keep a game off the boards. One that does nothing in the game's mode doesn't. */
export function unrankingRules({ mode, rules }: Pick<Setup, 'mode' | 'rules'>): (keyof Rules)[] {
  return (Object.keys(DEFAULT_RULES) as (keyof Rules)[]).filter((name) => {
    if (name === 'ultraSeconds' || (name === 'goal' && mode !== 'marathon')) return false;
    return name === 'rotation' ? rules.rotation === 'simple' : rules[name] !== DEFAULT_RULES[name];
  });
}

export function boardOfMode(mode: 'sprint' | 'marathon' | 'ultra', { ultraSeconds }: Rules): Board {
  return mode === 'ultra' && ultraSeconds === 180 ? 'ultra180' : mode;
}

/** The board that a game with this setup plays for. */
export function boardOf(setup: Setup): Board | null {
  const { mode, rules, board, queue, hold } = setup;
  if (mode === 'practice' || mode === 'versus') return null;
  if (unrankingRules(setup).length > 0 || board.length > 0 || queue || hold) return null;
  return boardOfMode(mode, rules);
}

/** A score counts however its game was lost; a Sprint's time only with all 40 lines. */
export const hasResult = (board: Board, { end }: Summary) =>
  board === 'sprint' ? end === 'finished' : end !== 'stopped';

/** Lower is better, on every board. */
export function rankKeyOf(board: Board, { timeMs, score }: Pick<Summary, 'timeMs' | 'score'>): number {
  return board === 'sprint' ? timeMs : -score;
}
