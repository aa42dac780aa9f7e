import type { Parcel } from '../../store/groupbot/outbox.ts';
import { type Arcade, atomically } from '../arcade.ts';
import { newId } from '../players/tokens.ts';

export type { Parcel };

/** A server renews its claims while it sends. When it dies they lapse, and another server takes the parcels. */
const CLAIM_MS = 6000;

/** A reply that is later than this is of no use. */
const KEPT_MS = 24 * 60 * 60 * 1000;

/** How an attempt ended. Without `retryAt` the parcel is done with. */
export interface Receipt {
  id: string;
  retryAt?: number;
}

/** Call in the transaction that has the effect, so that the two are committed together. */
export function addParcel({ store, now }: Arcade, parcel: Pick<Parcel, 'lane' | 'userId' | 'content'>): Promise<void> {
  return store.outbox.add({ ...parcel, id: newId(), attempts: 0 }, now());
}

/** A server's whole turn in one commit: it hands in receipts, renews the claims on what it is sending, and claims more. */
export function claimParcels(arcade: Arcade, receipts: Receipt[], sending: string[], room: number): Promise<Parcel[]> {
  return atomically(arcade, async ({ store: { outbox }, now }) => {
    for (const { id, retryAt } of receipts) await (retryAt ? outbox.retry(id, retryAt) : outbox.remove(id));
    await outbox.hold(sending, now() + CLAIM_MS);
    await outbox.removeBefore(now() - KEPT_MS);
    const parcels = await outbox.due(now(), room);
    const claimed = parcels.map(({ id }) => id);
    await outbox.hold(claimed, now() + CLAIM_MS);
    return parcels;
  });
}
