// Work that is done once a day, a week or a month, however many servers ask and however often.
import { addDays, type Day, dayOf, hourOf, weekOf } from '../common/calendar.ts';
import { type Arcade, atomically } from './arcade.ts';
import { timeZoneOf } from './today.ts';

/** A period is named by its first day. */
const PERIOD_OF = {
  day: (day: Day) => day,
  week: weekOf,
  month: (day: Day) => `${day.slice(0, -2)}01`,
};

/** How long slow work is left to the server that began it, and so how soon a failure is tried again. */
const LEASE_MS = 60 * 60 * 1000;

export interface Schedule {
  /** Its progress is stored under this, so it never changes. */
  name: string;
  every: keyof typeof PERIOD_OF;
  /** On the period's first day, in the group's time zone. */
  hour: number;
}

/** `previous` is the period in which it last ran, for work that must make up for those between. */
type Work = (arcade: Arcade, period: Day, previous?: Day) => Promise<unknown>;

/** The latest period whose hour has come at `time`. */
export function periodAt({ every, hour }: Schedule, time: number, timeZone: string): Day {
  return PERIOD_OF[every](addDays(dayOf(time, timeZone), hourOf(time, timeZone) < hour ? -1 : 0));
}

export async function dueRun(arcade: Arcade, schedule: Schedule): Promise<{ period: Day; previous?: Day } | undefined> {
  const period = periodAt(schedule, arcade.now(), await timeZoneOf(arcade));
  const previous = await arcade.store.arcadeValues.get(`schedule ${schedule.name}`);
  // Another server's clock may be a little ahead. One that was years ahead must not stop the work until then.
  const isDone = previous && [previous, PERIOD_OF[schedule.every](addDays(previous, -1))].includes(period);
  return isDone ? undefined : { period, previous };
}

/** Exactly once: `work` is committed with the note that it was done. It takes the write lock only when it is due. */
export async function oncePerPeriod(arcade: Arcade, schedule: Schedule, work: Work): Promise<void> {
  const due = await dueRun(arcade, schedule);
  if (due) await finishPeriod(arcade, schedule, due.period, work);
}

/** The same, for work that was prepared for `period`. Nothing happens if that is no longer the one that is due. */
export async function finishPeriod(arcade: Arcade, schedule: Schedule, period: Day, work: Work): Promise<void> {
  await atomically(arcade, async (arcade) => {
    const run = await dueRun(arcade, schedule);
    if (run?.period !== period) return;
    await work(arcade, run.period, run.previous);
    await arcade.store.arcadeValues.set(`schedule ${schedule.name}`, run.period);
  });
}

/** For work too slow for a transaction. One server takes it on; if that one fails or dies, any may an hour later. */
export async function oncePerPeriodUnlocked(arcade: Arcade, schedule: Schedule, work: Work): Promise<void> {
  async function unclaimedRun(arcade: Arcade) {
    const run = await dueRun(arcade, schedule);
    const [period, since] = (await arcade.store.arcadeValues.get(`lease ${schedule.name}`))?.split(' ') ?? [];
    return period === run?.period && Math.abs(arcade.now() - Number(since)) < LEASE_MS ? undefined : run;
  }

  if (!(await unclaimedRun(arcade))) return;
  const run = await atomically(arcade, async (arcade) => {
    const run = await unclaimedRun(arcade);
    if (run) await arcade.store.arcadeValues.set(`lease ${schedule.name}`, `${run.period} ${arcade.now()}`);
    return run;
  });
  if (!run) return;
  await work(arcade, run.period, run.previous);
  await arcade.store.arcadeValues.set(`schedule ${schedule.name}`, run.period);
}
