import { signal } from '@preact/signals';
import { BATCH_MS } from '../../../../tetris/versus/limits.ts';
import type {
  ClientMessage,
  RoomRefusal,
  RoomView,
  RoundView,
  ServerMessage,
} from '../../../../tetris/versus/protocol.ts';
import { preferences } from '../../settings/stored.ts';
import { Connection } from './connection.ts';
import { Stage } from './stage.ts';

/** A player's stay in a room: what the room has said, as signals for the screen. */
export class Visit {
  readonly connection: Connection;
  readonly room = signal<RoomView>();
  /** The room as it was during the stage's match. Afterwards its seats may change. */
  readonly match = signal<RoomView>();
  /** It stays after its match, until the player has seen the result. */
  readonly stage = signal<Stage>();
  readonly refusal = signal<RoomRefusal>();
  private reportedAt = 0;

  constructor(
    readonly code: string,
    readonly playerId: string,
    watch: boolean,
  ) {
    const watches = () => this.room.peek()?.watchers.some(({ id }) => id === playerId) ?? watch;
    this.connection = new Connection(code, watches, (message) => this.receive(message, performance.now()));
  }

  /** Returns how to leave. */
  begin(): () => void {
    void this.connection.run();
    const reports = setInterval(() => this.report(performance.now()), BATCH_MS / 2);
    return () => {
      clearInterval(reports);
      this.connection.leave();
    };
  }

  /**
   * Sends a report if one is due. Frames and keys call this as well as the timer: a hidden tab draws no frames, and a
   * busy one puts its timers last.
   */
  report(time: number): void {
    if (!this.running || time - this.reportedAt < BATCH_MS) return;
    const report = this.stage.peek()?.report(time);
    if (!report) return;
    this.reportedAt = time;
    this.connection.send(report);
  }

  /** Whether the stage's match is still the room's. */
  get running(): boolean {
    const room = this.room.value;
    return room?.phase !== 'lobby' && room?.matchId === this.stage.value?.matchId;
  }

  ask(message: ClientMessage): void {
    this.refusal.value = undefined;
    this.connection.send(message);
  }

  ready(): void {
    this.ask({ type: 'ready', handling: preferences.peek().handling });
  }

  private receive(message: ServerMessage, time: number): void {
    if (message.type === 'room') {
      this.room.value = message;
      if (message.phase !== 'lobby' && message.matchId !== this.stage.peek()?.matchId) this.stage.value = undefined;
      if (message.phase !== 'lobby') this.match.value = message;
    } else if (message.type === 'round') this.showRound(message, time);
    // A report that was on its way when the match ended is refused too, and is no news.
    else if (message.type === 'refused') this.refusal.value = this.stage.peek() ? undefined : message.error;
    else this.stage.peek()?.receive(message, time);
  }

  private showRound(view: RoundView, time: number): void {
    const [stage, match] = [this.stage.peek(), this.match.peek()];
    if (stage?.round === view.round) stage.resume(view, time);
    else if (match?.matchId) {
      const seat = match.seats.findIndex(({ id }) => id === this.playerId);
      this.stage.value = new Stage(match.matchId, view, seat, time);
    }
  }
}
