import type { Handling } from '../../../tetris/options.ts';
import { type Input, REPLAY_LIMITS } from '../../../tetris/replay.ts';
import type { Move } from '../input/actions.ts';

const isShift = (move: Move) => move === 'left' || move === 'right';

/** The moves whose keys are down, and what a replay records of them. */
export class HeldMoves {
  /** With the time of each press, in the order pressed, because the later direction wins. */
  private readonly since = new Map<Move, number>();

  constructor(private readonly handling: Handling) {}

  get moves(): Move[] {
    return [...this.since.keys()];
  }

  press(move: Move, time: number): Input {
    if (this.lasts(move) && !this.since.has(move)) this.since.set(move, time);
    return isShift(move) || move === 'softDrop' ? `+${move}` : move;
  }

  /** Undefined when the release means nothing to the game. */
  release(move: Move): Input | undefined {
    return move !== 'hardDrop' && this.since.delete(move) ? `-${move}` : undefined;
  }

  /** What the keys that are down at `time` do, in a game that starts then. DAS has been charging. */
  atStart(time: number): Input[] {
    const holdFirst = this.moves.toSorted((a, b) => Number(b === 'hold') - Number(a === 'hold'));
    const inputs = holdFirst.map((move) => this.press(move, time));
    const direction = this.moves.findLast(isShift);
    const chargeMs = direction ? Math.floor(time - (this.since.get(direction) ?? time)) : 0;
    return chargeMs > 0 ? [...inputs, `charge:${Math.min(chargeMs, REPLAY_LIMITS.chargeMs)}`] : inputs;
  }

  /** Whether the move goes on acting while its key is down. */
  private lasts(move: Move): boolean {
    if (move === 'hold') return this.handling.initialHold;
    return move === 'cw' || move === 'ccw' || move === 'flip' ? this.handling.initialRotation : move !== 'hardDrop';
  }
}
