import { Field } from '../../../tetris/field.ts';
import { PIECES, type Piece } from '../../../tetris/pieces.ts';
import { isDifficult } from '../../../tetris/scorecard.ts';
import type { Position } from '../../../tetris/search/bot/position.ts';
import { HEIGHT, WIDTH } from '../../../tetris/search/placements/board.ts';
import { BadMessage, type Move, PROTOCOL_LIMITS, type Start } from './messages.ts';
import { cellsOfMove } from './moves.ts';

// The frontend owns the game. These follow it from message to message, and change nothing when one is refused.

export function positionAtStart({ board, queue, hold, combo, back_to_back, randomizer }: Start): Position {
  const rows = board.map((row) => row.map((cell) => (cell === null ? '.' : 'G')).join(''));
  if (rows.some((row) => !row.includes('.'))) throw new BadMessage('bad-field', 'board');
  return {
    rules: { rotation: 'srs', spins: 'corners' },
    board: rows.reverse(),
    queue,
    hold: hold ?? null,
    canHold: true,
    bag: (randomizer?.type === 'seven_bag' && randomizer.bag_state) || [],
    combo,
    backToBack: back_to_back,
    incoming: 0,
  };
}

export function withNewPiece(position: Position, piece: Piece): Position {
  if (position.queue.length >= PROTOCOL_LIMITS.queue) throw new BadMessage('queue-full');
  const left = position.bag.filter((other) => other !== piece);
  // A piece that the bag didn't hold shows that we don't know the bag.
  const bag = !position.bag.includes(piece) ? [] : left.length > 0 ? left : PIECES;
  return { ...position, queue: [...position.queue, piece], bag };
}

export function afterMove(position: Position, move: Move): Position {
  const field = Field.parse(WIDTH, HEIGHT, position.board);
  const cells = cellsOfMove(move);
  if (cells.some(([x, y]) => field.isSolid(x, y))) throw new BadMessage('impossible-move');
  for (const [x, y] of cells) field.fill(x, y, 'G');
  const cleared = field.fullRows(0, field.stackHeight);
  for (const y of cleared) field.removeRow(y);
  return {
    ...position,
    ...piecesAfter(position, move.location.type),
    board: field.format(),
    combo: cleared.length > 0 ? position.combo + 1 : 0,
    backToBack: cleared.length > 0 ? isDifficult(cleared.length, move.spin) : position.backToBack,
  };
}

/** A move doesn't say whether it used hold; its piece does. */
function piecesAfter({ queue, hold }: Position, played: Piece): Pick<Position, 'queue' | 'hold'> {
  const [inPlay, next] = queue;
  if (played === inPlay) return { queue: queue.slice(1), hold };
  if (!inPlay || played !== (hold ?? next)) throw new BadMessage('impossible-move');
  return { queue: queue.slice(hold ? 1 : 2), hold: inPlay };
}
