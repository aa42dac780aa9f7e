// What has happened in the arcade, in one order. The home page's feed and Slack both read it.
import { randomUUID } from 'node:crypto';
import type { ArcadeEvent, EventKind, NewEvent } from '../../api/events.ts';
import type { EventFilter } from '../../store/events/events.ts';
import { type Arcade, atomically } from '../arcade.ts';
import { oncePerPeriod, type Schedule } from '../schedule.ts';

const KEPT_MS = 30 * 24 * 60 * 60_000;
const PRUNING: Schedule = { name: 'prune-events', every: 'day', hour: 4 };
const EVENTS_A_BATCH = 50;

const lastNumber = async ({ store }: Arcade) => Number((await store.arcadeValues.get('last-event')) ?? 0);

/** Call in the transaction of what it tells of. Transactions run one at a time, so numbers are committed in order. */
export function recordEvent(arcade: Arcade, event: NewEvent): Promise<void> {
  return atomically(arcade, async (arcade) => {
    const number = (await lastNumber(arcade)) + 1;
    await arcade.store.arcadeValues.set('last-event', String(number));
    await arcade.store.events.add({ ...event, number, at: arcade.now() });
  });
}

/** For a result that no longer stands. */
export async function withdrawEventsAbout({ store }: Arcade, about: string, kind?: EventKind): Promise<void> {
  await store.events.removeAbout(about, kind);
  await store.arcadeValues.set('last-withdrawal', randomUUID());
}

/** While `withdrawal` stays the same, events have only been added, and those after `number` are the new ones. */
export const eventsPlace = async (arcade: Arcade) => ({
  number: await lastNumber(arcade),
  withdrawal: await arcade.store.arcadeValues.get('last-withdrawal'),
});

/** Newest first. */
export async function latestEvents<Kind extends EventKind>(
  { store }: Arcade,
  kinds: readonly Kind[],
  limit: number,
  only?: EventFilter,
): Promise<ArcadeEvent<Kind>[]> {
  return (await store.events.latest(kinds, limit, only)) as unknown as ArcadeEvent<Kind>[];
}

/**
 * Hands over each event that `reader` hasn't had yet, in order and exactly once, whichever servers ask: what `handle`
 * writes is committed with the reader's place. A new reader begins at the oldest, so it should look at `event.at`.
 */
export async function followEvents(
  arcade: Arcade,
  reader: string,
  handle: (arcade: Arcade, event: ArcadeEvent) => Promise<unknown>,
): Promise<void> {
  const placeOf = async ({ store }: Arcade) => Number((await store.arcadeValues.get(`reader ${reader}`)) ?? 0);
  while ((await placeOf(arcade)) < (await lastNumber(arcade))) {
    await atomically(arcade, async (arcade) => {
      const events = (await arcade.store.events.after(await placeOf(arcade), EVENTS_A_BATCH)) as ArcadeEvent[];
      for (const event of events) await handle(arcade, event);
      const place = events[EVENTS_A_BATCH - 1]?.number ?? (await lastNumber(arcade));
      await arcade.store.arcadeValues.set(`reader ${reader}`, String(place));
    });
  }
}

export const pruneEvents = (arcade: Arcade) =>
  oncePerPeriod(arcade, PRUNING, ({ store, now }) => store.events.removeBefore(now() - KEPT_MS));
