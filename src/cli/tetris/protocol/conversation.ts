import { searchFrom } from '../../../tetris/search/bot/bot.ts';
import type { Search } from '../../../tetris/search/bot/search.ts';
import type { Situation } from '../../../tetris/search/bot/situation.ts';
import { afterMove, situationAtStart, withNewPiece } from './follow.ts';
import { BadMessage, type Message } from './messages.ts';
import { moveOf } from './moves.ts';

/** Thinking stops here, which bounds the memory of a bot that nobody asks. */
const MOST_NODES = 2_000_000;
const DEEPEST = 14;

/** The bot's side of the Tetris Bot Protocol, apart from how the messages travel. */
export class Conversation {
  private situation: Situation | null = null;
  private search: Search | null = null;

  /** Returns the answer, for the messages that have one. */
  receive(message: Message): object | null {
    if (message.type === 'rules') return { type: 'ready' };
    if (message.type === 'suggest') return this.suggestion();
    if (message.type === 'start') this.moveTo(situationAtStart(message));
    else if (message.type === 'play') this.moveTo(afterMove(this.started(), message.move));
    else if (message.type === 'new_piece') this.moveTo(withNewPiece(this.started(), message.piece));
    else this.moveTo(null);
    return null;
  }

  /** Thinks for a moment. Returns whether there is more to think about. */
  think(): boolean {
    if (!this.situation?.queue.length) return false;
    this.search ??= searchFrom(this.situation, 'attack', { depth: DEEPEST }).think(0);
    if (this.search.nodes >= MOST_NODES || this.search.isExhausted) return false;
    this.search.step();
    return true;
  }

  private started(): Situation {
    if (!this.situation) throw new BadMessage('not-started');
    return this.situation;
  }

  private moveTo(situation: Situation | null): void {
    this.situation = situation;
    this.search = null;
  }

  private suggestion(): object {
    this.started();
    if (!this.search) this.think();
    const placements = this.search?.best()?.placements ?? [];
    const move_info = { nodes: this.search?.nodes ?? 0, depth: placements.length };
    return { type: 'suggestion', moves: placements.slice(0, 1).map(moveOf), move_info };
  }
}
