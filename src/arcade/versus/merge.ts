import type { Tally } from '../../api/versus.ts';
import type { Arcade, Player } from '../arcade.ts';

/** Call in a transaction. Two ratings can't be added up, so the survivor gets the one that is more certain. */
export async function mergeVersus({ store }: Arcade, survivor: Player, other: Player): Promise<void> {
  await store.matches.move(other.id, survivor.id);
  const [own, theirs] = [await store.ratings.of(survivor.id), await store.ratings.of(other.id)];
  if (!theirs) return;
  const { mu, sigma } = own && own.sigma <= theirs.sigma ? own : theirs;
  const rivals = await store.rivalries.of(survivor.id);
  const total = (key: keyof Tally) => rivals.reduce((sum, rival) => sum + rival[key], 0);
  await store.ratings.set(survivor.id, {
    mu,
    sigma,
    wins: total('wins'),
    losses: total('losses'),
    draws: total('draws'),
  });
}
