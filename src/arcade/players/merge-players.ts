import { type Arcade, atomically, type Player } from '../arcade.ts';
import { mergeBaseball } from '../baseball/merge.ts';
import { mergeVersus } from '../versus/merge.ts';

/** The survivor keeps its name and its game ids. The other's games follow them, and its identities come along. */
export function mergePlayers(arcade: Arcade, survivor: Player, other: Player): Promise<void> {
  return atomically(arcade, async (arcade) => {
    const { store } = arcade;
    await mergeBaseball(arcade, survivor, other);
    await store.tetrisGames.move(other.id, survivor.id);
    await store.tickets.move(other.id, survivor.id);
    await mergeVersus(arcade, survivor, other);
    await store.players.moveIdentities(other.id, survivor.id);
    await store.players.remove(other.id);
  });
}
