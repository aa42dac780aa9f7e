import type { Settings } from '../settings.ts';
import { Store } from '../store/store.ts';

export type { Player } from '../store/players.ts';

/** What every use case works with. */
export interface Arcade {
  readonly store: Store;
  readonly settings: Settings;
  /** Milliseconds since 1970. */
  readonly now: () => number;
}

export async function openArcade(settings: Settings): Promise<Arcade> {
  return { store: await Store.open(settings.dataFolder), settings, now: Date.now };
}

export const closeArcade = (arcade: Arcade): Promise<void> => arcade.store.close();

/** All of `work` is committed or none of it, and nobody else writes meanwhile. */
export function atomically<Value>(arcade: Arcade, work: (arcade: Arcade) => Promise<Value>): Promise<Value> {
  return arcade.store.transaction((store) => work({ ...arcade, store }));
}

/** Throws when the database doesn't answer. */
export async function checkHealth({ store }: Arcade): Promise<void> {
  await store.facts.get('address');
}
