import { signal } from '@preact/signals';
import { Game } from '../../../tetris/game.ts';
import type { Handling } from '../../../tetris/options.ts';
import { Random } from '../../../tetris/random.ts';
import type { Replay, TimedInput } from '../../../tetris/replay.ts';
import { BOT_HANDLING } from '../../../tetris/search/bot/keys.ts';
import type { BotLevel } from '../../../tetris/search/bot/levels.ts';
import { BotPlayer } from '../../../tetris/search/bot/player.ts';
import type { BotTurn } from '../../../tetris/search/bot/turn.ts';
import { versusSetup } from '../../../tetris/versus/setup.ts';
import { LINGER_MS, Round } from '../play/round.ts';
import type { Outcome } from './tally.ts';

interface Terms {
  level: BotLevel;
  seed: number;
  handling: Handling;
  plan(turn: BotTurn): Promise<TimedInput[]>;
}

export interface Verdict {
  outcome: Outcome;
  /** The player's game, up to the moment when it was decided. */
  replay: Replay;
  time: number;
}

/** A player's round and the bot's game, on one clock, with each one's attacks sent to the other. */
export class Duel {
  readonly round: Round;
  readonly bot: BotPlayer;
  readonly verdict = signal<Verdict>();
  /** The bot's thread has failed, so there is no match. */
  readonly broken = signal(false);
  private readonly holes: Random;
  private lastAttackingPiece = 0;

  constructor(
    readonly terms: Terms,
    time: number,
  ) {
    const { level, seed, handling, plan } = terms;
    this.round = new Round(versusSetup(seed, handling), time);
    this.bot = new BotPlayer(new Game(versusSetup(seed, BOT_HANDLING)), level, plan);
    this.holes = new Random(~seed);
    const { live } = this.round;
    live.listeners.push({ attacked: (rows) => this.attackBot(rows) });
    this.bot.game.listener = { attacked: (rows) => live.play(live.game.ms, `garbage:${rows}:${this.nextHole()}`) };
  }

  /** After the round's own tick. */
  tick(time: number): void {
    const { round, bot } = this;
    const verdict = this.verdict.value;
    if (verdict) {
      if (time - verdict.time >= LINGER_MS) round.phase.value = 'over';
      return;
    }
    // The first piece is thought about during the count.
    bot.advanceTo(round.phase.value === 'playing' ? round.gameMs(time) : -1);
    const outcome = round.live.game.ending ? 'lost' : bot.game.ending && 'won';
    if (outcome) this.verdict.value = { outcome, replay: round.live.replay(), time };
    if (!bot.failure) return;
    this.broken.value = true;
    round.phase.value = 'over';
  }

  private attackBot(rows: number): void {
    // A lock is heard twice when a late key takes it back and makes it again.
    const { pieces } = this.round.live.game.scorecard;
    if (pieces <= this.lastAttackingPiece) return;
    this.lastAttackingPiece = pieces;
    this.bot.receive(rows, this.nextHole());
  }

  private nextHole(): number {
    return this.holes.below(this.bot.game.field.width);
  }
}
