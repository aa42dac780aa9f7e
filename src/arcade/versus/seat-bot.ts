import type { TimedInput } from '../../tetris/replay.ts';
import type { BotLevel } from '../../tetris/search/bot/levels.ts';
import { BotPlayer } from '../../tetris/search/bot/player.ts';
import type { BotTurn } from '../../tetris/search/bot/turn.ts';
import type { ClientMessage, RoundView, ServerMessage } from '../../tetris/versus/protocol.ts';
import { RoundClient } from '../../tetris/versus/round-client.ts';

/** A bot is a client like any other, under the same rules, but for having no network to cross. */
export class SeatBot {
  private client: RoundClient | undefined;
  private player: BotPlayer | undefined;
  private inputsReported = 0;

  constructor(
    private readonly seat: number,
    private readonly level: BotLevel,
    private readonly plan: (turn: BotTurn) => Promise<TimedInput[]>,
  ) {}

  receive(message: ServerMessage, time: number): void {
    const { client, player } = this;
    if (message.type === 'round') this.resume(message, time);
    if (message.type !== 'attack' || !player) return;
    const rows = client?.reporter?.write(player.game.ms, message);
    if (rows) player.receive(rows, message.hole);
    this.inputsReported = player.inputs.length;
  }

  /** Plays up to `time`, and returns what to tell the room. */
  step(time: number): ClientMessage | undefined {
    const { client, player } = this;
    if (!client?.reporter || !player) return undefined;
    if (player.failure) throw player.failure;
    const now = client.gameMs(time);
    player.advanceTo(now);
    for (const [ms, input] of player.inputs.slice(this.inputsReported)) client.reporter.play(ms, input);
    this.inputsReported = player.inputs.length;
    // While it thinks, its game stands still, and it lags as a slow client would.
    return client.reporter.report(player.game.ending ? now : player.game.ms);
  }

  private resume(view: RoundView, time: number): void {
    this.client = new RoundClient(view, this.seat, time);
    const { reporter } = this.client;
    // Everyone has the same pieces, so bots of one level would otherwise make the same mistakes.
    const plan = (turn: BotTurn) => this.plan({ ...turn, seed: turn.seed + this.seat });
    this.player = reporter && new BotPlayer(reporter.game.clone(), this.level, plan);
    this.player?.game.advanceTo(reporter?.upTo ?? 0);
    this.inputsReported = 0;
  }
}
