import { randomInt } from 'node:crypto';
import { type Digits, drawDigits } from '../../baseball/digits.ts';
import { type Game, isWon, withGuess } from '../../baseball/game.ts';
import { type Arcade, atomically, type Player } from '../arcade.ts';

export function startGame({ now }: Arcade, secret?: Digits): Game {
  return { secret: secret ?? drawDigits(randomInt), secretWasSet: secret !== undefined, guesses: [], startedAt: now() };
}

/** A winning guess is in the player's records by the time this returns. */
export async function playGuess(arcade: Arcade, player: Player, game: Game, guess: Digits): Promise<Game> {
  const next = withGuess(game, guess);
  if (isWon(next)) await atomically(arcade, ({ store, now }) => store.baseballGames.add(player.id, next, now()));
  return next;
}
