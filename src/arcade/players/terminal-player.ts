import { userInfo } from 'node:os';
import { ok, type Result } from '../../result.ts';
import { type Arcade, atomically, type Player } from '../arcade.ts';
import { createPlayer, parsePlayerName } from './create-player.ts';

type Found = Result<Player, 'invalid-player-name' | 'name-taken'>;

function systemUserName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user that has no name.
    return 'host';
  }
}

/** The terminal is the host's, so naming a player is enough to be them. A new name makes a new player. */
export async function playerNamed(arcade: Arcade, typedName: string): Promise<Found> {
  const name = parsePlayerName(typedName);
  if (!name.ok) return name;
  return atomically(arcade, async (arcade) => {
    const player = await arcade.store.players.named(name.value);
    return player ? ok(player) : createPlayer(arcade, name.value);
  });
}

/** Found by identity, so it follows the player through a merge. */
export async function systemPlayer(arcade: Arcade): Promise<Found> {
  const identity = { kind: 'system', externalId: systemUserName() } as const;
  return atomically(arcade, async (arcade) => {
    const known = await arcade.store.players.identifiedBy(identity);
    if (known) return ok(known);
    const player = await playerNamed(arcade, identity.externalId);
    if (player.ok) await arcade.store.players.attach(identity, player.value.id);
    return player;
  });
}
