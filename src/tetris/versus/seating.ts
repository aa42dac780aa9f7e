import type { Handling } from '../options.ts';
import { BOT_HANDLING } from '../search/bot/keys.ts';
import type { BotLevel } from '../search/bot/levels.ts';
import { COME_BACK_MS, QUICK_READY_MS } from './limits.ts';
import type { Entrant } from './match.ts';
import type { Occupant, Person } from './protocol.ts';

export interface Seat extends Occupant {
  /** What its player said that they are ready with. */
  handling: Handling | null;
  /** Since when its player has had no connection. */
  awaySince: number | null;
}

/** Who is in a room, and who sits where. */
export class Seating {
  /** Those who are connected, in the order that they came. */
  readonly people = new Map<string, Person>();
  seats: Seat[] = [];
  private botsAdded = 0;
  private waitingSince: number | undefined;

  constructor(private readonly capacity: number) {}

  /** The first person to have sat down, or else to have come. */
  get hostId(): string | null {
    return this.seats.find(({ bot }) => bot === null)?.id ?? [...this.people.keys()][0] ?? null;
  }

  get watchers(): Person[] {
    return [...this.people.values()].filter(({ id }) => !this.seatOf(id));
  }

  seatOf(id: string): Seat | undefined {
    return this.seats.find((seat) => seat.id === id);
  }

  indexOf(id: string): number {
    return this.seats.findIndex((seat) => seat.id === id);
  }

  /** False when no seat is free. Someone who has yet to connect counts as away from `time`. */
  sit({ id, name }: Person, time: number): boolean {
    if (this.seatOf(id)) return true;
    return this.add({ id, name, bot: null, handling: null, awaySince: this.people.has(id) ? null : time });
  }

  addBot(level: BotLevel): boolean {
    return this.add({
      id: `bot-${++this.botsAdded}`,
      name: '',
      bot: level,
      handling: BOT_HANDLING,
      awaySince: null,
    });
  }

  unseat(id: string): void {
    this.seats = this.seats.filter((seat) => seat.id !== id);
  }

  arrive(person: Person): void {
    this.people.set(person.id, person);
    const seat = this.seatOf(person.id);
    if (seat) seat.awaySince = null;
  }

  /** The seat is kept for a while. */
  drop(id: string, time: number): void {
    this.people.delete(id);
    const seat = this.seatOf(id);
    if (seat) Object.assign(seat, { awaySince: time, handling: null });
  }

  overdue(time: number): Seat[] {
    return this.seats.filter(({ awaySince }) => awaySince !== null && time - awaySince >= COME_BACK_MS);
  }

  /** Who has kept a full room waiting too long. To be asked at every tick, because it also does the timing. */
  straggler(time: number): Seat | undefined {
    const waiting = this.seats.length === this.capacity && this.seats.some(({ handling }) => handling);
    this.waitingSince = waiting ? (this.waitingSince ?? time) : undefined;
    return time - (this.waitingSince ?? time) >= QUICK_READY_MS
      ? this.seats.find(({ handling }) => !handling)
      : undefined;
  }

  unreadyAll(): void {
    for (const seat of this.seats) if (seat.bot === null) seat.handling = null;
  }

  /** Undefined until a match can start. */
  entrants(): Entrant[] | undefined {
    const ready = this.seats.flatMap(({ id, name, bot, handling }) => (handling ? [{ id, name, bot, handling }] : []));
    const enough = ready.length >= 2 && ready.some(({ bot }) => bot === null);
    return enough && ready.length === this.seats.length ? ready : undefined;
  }

  private add(seat: Seat): boolean {
    if (this.seats.length >= this.capacity) return false;
    this.seats.push(seat);
    return true;
  }
}
