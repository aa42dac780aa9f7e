import type { Handling } from '../options.ts';
import { Random } from '../random.ts';
import { Lane } from './lane.ts';
import type { Report, RoundView, ServerMessage, Verdict } from './protocol.ts';
import { VERSUS_RULES, versusSetup } from './setup.ts';

/** Who hears a round. */
export interface Audience {
  tell(seat: number, message: ServerMessage): void;
  /** Watchers too. */
  tellAll(message: ServerMessage, exceptSeat?: number): void;
}

export interface Deal {
  round: number;
  seed: number;
  /** It never leaves the server, so that nobody knows a hole before it is sent. */
  holeSeed: number;
  handlings: readonly Handling[];
}

/** One round on the server: it carries attacks between the lanes, and says who won. Every `now` is game time. */
export class Referee {
  readonly lanes: readonly Lane[];
  verdict: Verdict | null = null;
  private readonly holes: Random;
  /** The seat that each seat attacked last. */
  private readonly targets: number[];
  private now = 0;

  constructor(
    private readonly deal: Deal,
    private readonly audience: Audience,
  ) {
    this.holes = new Random(deal.holeSeed);
    this.targets = deal.handlings.map((_, seat) => seat);
    this.lanes = deal.handlings.map(
      (handling, seat) => new Lane(versusSetup(deal.seed, handling), (rows) => this.attack(seat, rows)),
    );
  }

  report(seat: number, report: Report, now: number): void {
    if (report.round === this.deal.round) this.change(seat, now, (lane) => lane.accept(report, now));
  }

  tick(now: number): void {
    this.lanes.forEach((lane, seat) => {
      if (!this.verdict && lane.lags(now)) this.takeOver(seat, now);
    });
  }

  /** The seat's client resumes from the server's state. */
  takeOver(seat: number, now: number): void {
    this.change(seat, now, (lane) => lane.takeOver(now));
    this.audience.tell(seat, { type: 'round', ...this.view(now) });
  }

  giveUp(seat: number, now: number): void {
    this.change(seat, now, (lane) => lane.giveUp(now));
  }

  view(now: number): RoundView {
    const { round, seed } = this.deal;
    const lanes = this.lanes.map((lane) => ({
      ...lane.progressFrom(0),
      handling: lane.game.setup.handling,
      epoch: lane.epoch,
    }));
    return { round, seed, now, lanes, verdict: this.verdict };
  }

  private change(seat: number, now: number, apply: (lane: Lane) => void): void {
    const lane = this.lanes[seat];
    if (this.verdict || lane?.outAt !== null) return;
    this.now = now;
    apply(lane);
    // The seat's own client knows all this, unless it has been put out.
    this.audience.tellAll({ type: 'progress', seat, now, ...lane.news() }, lane.outAt === null ? seat : undefined);
    this.verdict = this.judge();
    if (this.verdict) this.audience.tellAll({ type: 'round', ...this.view(now) });
  }

  /** To each living opponent in turn. */
  private attack(from: number, rows: number): void {
    for (let step = 1; step <= this.lanes.length; step++) {
      const seat = ((this.targets[from] ?? from) + step) % this.lanes.length;
      const lane = this.lanes[seat];
      if (seat === from || lane?.outAt !== null) continue;
      this.targets[from] = seat;
      const attack = lane.receive(rows, this.holes.below(VERSUS_RULES.width), this.now);
      this.audience.tell(seat, { type: 'attack', ...attack });
      return;
    }
  }

  /** By game time, not by whose report came first: the last one standing must have played past the others' ends. */
  private judge(): Verdict | null {
    const standing = this.lanes.filter(({ outAt }) => outAt === null);
    if (standing.length > 1) return null;
    const lastOut = Math.max(...this.lanes.map(({ outAt }) => outAt ?? -1));
    if (standing[0]) return standing[0].upTo > lastOut ? { winner: this.lanes.indexOf(standing[0]) } : null;
    const last = this.lanes.flatMap(({ outAt }, seat) => (outAt === lastOut ? [seat] : []));
    return { winner: last.length === 1 ? (last[0] ?? null) : null };
  }
}
