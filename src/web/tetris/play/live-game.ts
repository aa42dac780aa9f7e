import { allOf, type GameListener } from '../../../tetris/events.ts';
import type { Game } from '../../../tetris/game.ts';
import type { Input, Replay, TimedInput } from '../../../tetris/replay.ts';
import { MICROS_PER_MS } from '../../../tetris/time.ts';

/**
 * A game that is being played and recorded. What is shown runs ahead of the last input, and is taken back when an input
 * turns out to have happened earlier. So a release that a slow frame held up still counts from when the key came up.
 */
export class LiveGame {
  readonly listeners: GameListener[] = [];
  readonly inputs: TimedInput[] = [];
  private readonly listener = allOf(this.listeners);
  /** The game as the last input left it. It is copied only once a frame runs ahead, since keys come in bursts. */
  private settled: Game | undefined;
  private lastInputMs: number;

  constructor(public game: Game) {
    this.lastInputMs = game.ms;
  }

  /** Goes on with another game, which `inputs` led to. */
  replace(game: Game, inputs: readonly TimedInput[] = []): void {
    this.game = game;
    this.settled = undefined;
    this.lastInputMs = game.ms;
    this.inputs.length = 0;
    for (const input of inputs) this.inputs.push(input);
  }

  advanceTo(ms: number): void {
    if (ms * MICROS_PER_MS < this.game.now) return;
    this.settled ??= this.game.clone();
    this.game.listener = this.listener;
    this.game.advanceTo(ms);
  }

  /** Moves to `wanted`, or to the last input if that is later, and returns where that is. */
  moveTo(wanted: number): number {
    const ms = this.takeBackTo(wanted);
    this.advanceTo(ms);
    return ms;
  }

  play(wanted: number, input: Input): void {
    const ms = this.takeBackTo(wanted);
    this.game.listener = this.listener;
    this.game.advanceTo(ms);
    if (this.game.ending) return;
    this.inputs.push([ms, input]);
    this.game.play(ms, input);
    this.settled = undefined;
    this.lastInputMs = ms;
  }

  private takeBackTo(wanted: number): number {
    const ms = Math.max(wanted, this.lastInputMs);
    if (this.settled && ms * MICROS_PER_MS < this.game.now) {
      this.game = this.settled.clone();
      // With no listener: all this has been heard already.
      this.game.advanceTo(ms);
    }
    return ms;
  }

  replay(): Replay {
    return {
      version: 1,
      ...this.game.setup,
      inputs: [...this.inputs],
      endMs: Math.ceil(this.game.now / MICROS_PER_MS),
    };
  }
}
