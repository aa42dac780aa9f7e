import type { Game } from './game.ts';
import type { Setup } from './replay.ts';

/** A moment of a game, from which another can start: the stack, the hold box and every piece to come. */
export type Position = Omit<Setup, 'mode' | 'handling'>;

/** The piece in play goes back to the head of the queue. */
export function positionOf({ setup, field, queue, active, hold }: Game): Position {
  const { seed, opening } = queue.rest();
  return { rules: setup.rules, board: field.format(), hold, seed, queue: (active?.piece ?? '') + opening };
}
