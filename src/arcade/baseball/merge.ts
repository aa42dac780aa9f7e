import type { Arcade, Player } from '../arcade.ts';

/** Call in a transaction. */
export async function mergeBaseball({ store }: Arcade, survivor: Player, other: Player): Promise<void> {
  await store.baseballGames.move(other.id, survivor.id);
}
