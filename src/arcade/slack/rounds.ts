import { type Round, stateOf } from '../../baseball/round.ts';
import type { Arcade } from '../arcade.ts';
import type { ThreadGame } from './thread-game.ts';

/** For a key that the bot itself put on a button or in the outbox. */
export async function gameWithKey({ store }: Arcade, key: string): Promise<Round | ThreadGame | undefined> {
  return (await store.baseballRounds.find(key)) ?? store.threadGames.find(key);
}

/** A player can have a game and the daily going at once. Digits in their DM go to the one that they last asked for. */
export const seatAt = ({ store }: Arcade, userId: string, round: Round) => store.seats.set(userId, round.key);

/** The round that the user's DM is playing, unless it has ended, at this door or another. */
export async function seatedRound(arcade: Arcade, userId: string): Promise<Round | undefined> {
  const key = await arcade.store.seats.roundKey(userId);
  const round = key === undefined ? undefined : await arcade.store.baseballRounds.find(key);
  return round && stateOf(round) === 'playing' ? round : undefined;
}
