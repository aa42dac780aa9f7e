import { effect, signal } from '@preact/signals';
import type { TicketView } from '../../../api/tetris.ts';
import type { Mode } from '../../../tetris/options.ts';
import { boardOf } from '../../../tetris/ranking.ts';
import { formatReplay } from '../../../tetris/replay.ts';
import { randomId, randomSeed } from '../random.ts';
import { type Delivery, sendGame } from '../records/outbox.ts';
import { startTicket, takeTicket } from '../records/tickets.ts';
import { setupOf } from '../settings/preferences.ts';
import { preferences } from '../settings/stored.ts';
import { Round } from './round.ts';

/** A game that is given up sooner than this was a false start, and isn't kept. */
const PIECES_WORTH_KEEPING = 20;

/** A round that is played for the records: it tells the server of its start, and hands its replay in at its end. */
export class Attempt {
  readonly id = randomId();
  readonly round: Round;
  readonly delivery = signal<Delivery>();
  private readonly ticket: TicketView | undefined = takeTicket();
  private started = false;
  private handedIn = false;

  constructor(mode: Mode, countFrom?: number) {
    const setup = setupOf(preferences.peek(), mode, this.ticket?.seed ?? randomSeed());
    this.round = new Round(setup, performance.now(), countFrom);
    effect(() => {
      const phase = this.round.phase.value;
      if (phase === 'over') this.handIn();
      if (phase !== 'playing' || this.started) return;
      this.started = true;
      if (this.ticket) startTicket(this.ticket);
    });
  }

  /** Whether it can still reach a board. */
  get ranked(): boolean {
    return this.ticket !== undefined && boardOf(this.round.live.game.setup) !== null && !this.round.wasPaused;
  }

  /** Also for a game that is left, by a retry or by closing the tab. */
  handIn(): void {
    const { live, wasPaused } = this.round;
    if (this.handedIn || (!live.game.ending && live.game.scorecard.pieces < PIECES_WORTH_KEEPING)) return;
    this.handedIn = true;
    const submission = { id: this.id, ticket: this.ticket?.id, paused: wasPaused, playedAt: Date.now() };
    sendGame(submission, formatReplay(live.replay()), (delivery) => (this.delivery.value = delivery));
  }
}
