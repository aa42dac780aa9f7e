/** `2024-04-07`. Days sort as text, and know nothing of hours, so daylight saving can't repeat or skip one. */
export type Day = string;

const DAY_MS = 24 * 60 * 60 * 1000;
const formats = new Map<string, Intl.DateTimeFormat>();

function partsOf(time: number, timeZone: string): Record<string, string> {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
  formats.set(timeZone, format);
  return Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
}

export function dayOf(time: number, timeZone: string): Day {
  const { year, month, day } = partsOf(time, timeZone);
  return `${year}-${month}-${day}`;
}

/** What a clock there shows, from 0 to 23. */
export const hourOf = (time: number, timeZone: string): number => Number(partsOf(time, timeZone).hour);

/** What a clock and a calendar there show: `2024-04-07T23:12`. */
export function localTimeOf(time: number, timeZone: string): string {
  const { hour, minute } = partsOf(time, timeZone);
  return `${dayOf(time, timeZone)}T${hour}:${minute}`;
}

/** The reverse. Of a time that comes twice as the clocks go back, the first; of one that they skip, none. */
export function timeAt(localTime: string, timeZone: string): number | undefined {
  const asUtc = (text: string) => Date.parse(`${text}Z`);
  const naive = asUtc(localTime);
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(localTime) || Number.isNaN(naive)) return undefined;
  return [naive - DAY_MS, naive + DAY_MS]
    .map((near) => naive - (asUtc(localTimeOf(near, timeZone)) - near))
    .find((time) => !Number.isNaN(time) && localTimeOf(time, timeZone) === localTime);
}

export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Whether text names a real day of this millennium. */
export const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** The days since 1970. */
export const numberOfDay = (day: Day): number => Date.parse(day) / DAY_MS;

/** A week is named by its Monday. */
export const weekOf = (day: Day): Day => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** A range of days, with both its ends. Null is all time. */
export type Period = { from: Day; to: Day } | null;

export const PERIOD_UNITS = ['all', 'month', 'week', 'day'] as const;
export type PeriodUnit = (typeof PERIOD_UNITS)[number];

/** A calendar month: `2024-04`. Seasons sort as text too. */
export type Season = string;

export const seasonOf = (day: Day): Season => day.slice(0, 7);

export const seasonAfter = (season: Season): Season => seasonOf(addDays(`${season}-01`, 31));

export const daysOfSeason = (season: Season) => ({
  from: `${season}-01`,
  to: addDays(`${seasonAfter(season)}-01`, -1),
});

export function periodAround(day: Day, unit: Exclude<PeriodUnit, 'all'>): NonNullable<Period>;
export function periodAround(day: Day, unit: PeriodUnit): Period;
export function periodAround(day: Day, unit: PeriodUnit): Period {
  return {
    all: null,
    month: daysOfSeason(seasonOf(day)),
    week: { from: weekOf(day), to: addDays(weekOf(day), 6) },
    day: { from: day, to: day },
  }[unit];
}

/** Times from `start`, and before `end`. */
export type TimeSpan = { start: number; end: number };

/** Found by halving, because the clocks may change at midnight. */
function startOf(day: Day, timeZone: string): number {
  let [before, start] = [Date.parse(day) - DAY_MS, Date.parse(day) + DAY_MS];
  while (start - before > 1) {
    const middle = Math.floor((before + start) / 2);
    if (dayOf(middle, timeZone) < day) before = middle;
    else start = middle;
  }
  return start;
}

export const spanOf = ({ from, to }: NonNullable<Period>, timeZone: string): TimeSpan => ({
  start: startOf(from, timeZone),
  end: startOf(addDays(to, 1), timeZone),
});

export function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const localTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';
