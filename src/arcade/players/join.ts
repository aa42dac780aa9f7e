import type { Entry } from '../../api/players.ts';
import { refuse } from '../../result.ts';
import type { Arcade } from '../arcade.ts';
import { createPlayer } from './create-player.ts';
import { isInvite } from './invite.ts';

/** A visitor becomes a new player. The invite comes first, so that a stranger can't learn which names are taken. */
export async function join(arcade: Arcade, entry: Entry, { name, invite }: { name: string; invite?: string }) {
  if (entry === 'invite' && !(invite && (await isInvite(arcade, invite)))) return refuse('invite-needed');
  return createPlayer(arcade, name);
}
