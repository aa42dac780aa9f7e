import type { Board, Unranked } from '../tetris/ranking.ts';
import type { Summary } from '../tetris/summary.ts';
import type { PlayerView } from './players.ts';

export const TETRIS_ERRORS = {
  'bad-replay': 400,
  'unknown-ticket': 404,
  'foreign-ticket': 403,
  'used-ticket': 409,
  'wrong-seed': 422,
  'longer-than-elapsed': 422,
  'game-id-taken': 409,
} as const;

/** A game may arrive this much later than its length allows, and still be ranked. */
export const LATE_SECONDS = 10;

export const BOARD_ROWS = 100;
export const HISTORY_PAGE = 20;
export const PROGRESS_GAMES = 200;

export const PERIODS = ['all', 'week'] as const;
export type Period = (typeof PERIODS)[number];

export interface TicketView {
  id: string;
  seed: number;
}

/** What a browser says about the replay that it sends. */
export interface Submission {
  /** Chosen by the browser, so that a game that is sent twice is saved once. */
  id: string;
  ticket?: string;
  paused: boolean;
  /** When it ended. Believed only of an unranked game, which may have waited for the server. */
  playedAt?: number;
}

export interface GameView extends Summary {
  id: string;
  player: PlayerView;
  /** One of these two is null. */
  board: Board | null;
  unranked: Unranked | null;
  playedAt: number;
}

export interface SavedView {
  game: GameView;
  /** Its place on the all-time board, when it is its player's best and among the rows shown. */
  place: number | null;
  personalBest: boolean;
}

export interface ProfileView {
  player: PlayerView;
  bests: GameView[];
}
