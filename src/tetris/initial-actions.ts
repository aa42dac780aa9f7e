import type { Turn } from './kicks.ts';
import type { Handling } from './options.ts';

/** The turn and hold keys that are down, for a handling that lets them act at each spawn. */
export class InitialActions {
  /** The latest of the turn keys to go down, for as long as it stays down. */
  turn: Turn | null = null;
  hold = false;

  constructor(private readonly handling: Handling) {}

  clone(): InitialActions {
    return Object.assign(new InitialActions(this.handling), this);
  }

  pressTurn(turn: Turn): void {
    if (this.handling.initialRotation) this.turn = turn;
  }

  releaseTurn(turn: Turn): void {
    if (this.turn === turn) this.turn = null;
  }

  setHold(down: boolean): void {
    this.hold = down && this.handling.initialHold;
  }
}
