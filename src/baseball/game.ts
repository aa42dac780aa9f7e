import { type Attempt, judge } from './attempt.ts';
import type { Digits } from './digits.ts';

/** A game is its secret and its guesses. Hints and the outcome are computed from them. */
export interface Game {
  readonly secret: Digits;
  /** Someone picked the secret, so the game belongs on no leaderboard. */
  readonly secretWasSet: boolean;
  readonly guesses: readonly Digits[];
  /** Milliseconds since 1970. */
  readonly startedAt: number;
}

export interface FinishedGame extends Game {
  /** Counts its player's finished games from 1. */
  readonly id: number;
  readonly endedAt: number;
}

export const attemptsOf = (game: Game): Attempt[] => game.guesses.map((guess) => judge(game.secret, guess));

export const isWon = (game: Game): boolean => game.guesses.at(-1) === game.secret;

export function withGuess(game: Game, guess: Digits): Game {
  if (isWon(game)) throw new Error('The game is over');
  return { ...game, guesses: [...game.guesses, guess] };
}
