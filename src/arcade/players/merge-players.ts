import { type Arcade, atomically, type Player } from '../arcade.ts';

/** The survivor keeps its name and its game ids. The other's games follow them, and its identities come along. */
export function mergePlayers(arcade: Arcade, survivor: Player, other: Player): Promise<void> {
  return atomically(arcade, async ({ store }) => {
    await store.baseballGames.move(other.id, survivor.id);
    await store.players.moveIdentities(other.id, survivor.id);
    await store.players.remove(other.id);
  });
}
