import type { Announcement } from '../../api/announcements.ts';
import type { Day } from '../../common/calendar.ts';
import { actOnce } from '../act-once.ts';
import type { Arcade, Player } from '../arcade.ts';
import { isAnnounced } from '../hosting/announcement-switches.ts';
import { dueRun, finishPeriod, periodAt, type Schedule } from '../schedule.ts';
import { timeZoneOf } from '../today.ts';

const HOUR_MS = 60 * 60_000;

export const MORNING: Schedule = { name: 'morning', every: 'day', hour: 9 };
export const STANDINGS: Schedule = { name: 'standings', every: 'week', hour: MORNING.hour };
export const SEASON_NEWS: Schedule = { name: 'season-news', every: 'month', hour: MORNING.hour };

interface Announcing<Prepared> {
  /** Comes before the transaction, so it may take long or wait on a worker. Several servers may each do it. */
  prepare(arcade: Arcade, period: Day): Promise<Prepared>;
  /** `previous` is the period in which it last ran, or in which the channel was chosen. */
  announce(arcade: Arcade, previous: Day, prepared: Prepared): Promise<void>;
}

/** Where to announce what happened at `time`, unless it is switched off or the channel was chosen later. */
export async function announcingChannel(arcade: Arcade, name: Announcement, time: number): Promise<string | undefined> {
  const chosen = await arcade.store.announcementChannel.find();
  return chosen && chosen.since <= time && (await isAnnounced(arcade, name)) ? chosen.channel : undefined;
}

/** A day's thread runs from one morning to the next. */
export const announcingDay = async (arcade: Arcade, time: number): Promise<Day> =>
  periodAt(MORNING, time, await timeZoneOf(arcade));

/** Announces once a period, if the channel was chosen before the period came due. */
export async function whenAnnouncementIsDue<Prepared>(
  arcade: Arcade,
  schedule: Schedule,
  { prepare, announce }: Announcing<Prepared>,
): Promise<void> {
  const chosen = await arcade.store.announcementChannel.find();
  const due = chosen && (await dueRun(arcade, schedule));
  if (!due) return;
  const prepared = await prepare(arcade, due.period);
  await finishPeriod(arcade, schedule, due.period, async (arcade, period, previous = '') => {
    const first = periodAt(schedule, chosen.since, await timeZoneOf(arcade));
    if (period > first) await announce(arcade, previous > first ? previous : first, prepared);
  });
}

/** True once an hour, so that someone who keeps looking for a match doesn't fill the thread. */
export async function isFirstWaitOfHour(arcade: Arcade, player: Player): Promise<boolean> {
  const key = `waiting ${player.id} ${Math.floor(arcade.now() / HOUR_MS)}`;
  return (await actOnce(arcade, [key], async () => true)) ?? false;
}
