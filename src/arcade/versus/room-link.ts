import { roomPath } from '../../api/versus.ts';
import { addressOf } from '../address.ts';
import type { Arcade } from '../arcade.ts';
import { newId } from '../players/tokens.ts';

/** A room opens when the first member comes to it, so a code needs no running server and never goes stale. */
export const newRoomCode = ({ quick = false } = {}): string => (quick ? 'q' : '') + newId();

export const newRoomLink = async (arcade: Arcade): Promise<string> =>
  (await addressOf(arcade)) + roomPath(newRoomCode());
