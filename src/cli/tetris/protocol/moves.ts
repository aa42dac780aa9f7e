import { type Cell, type Piece, SHAPES } from '../../../tetris/pieces.ts';
import {
  bottomOf,
  facingOf,
  leftOf,
  type Placement,
  pieceOf,
  spinNameOf,
} from '../../../tetris/search/placements/placement.ts';
import { type Move, ORIENTATIONS } from './messages.ts';

/** The protocol places a piece by one of its own cells, and turns it about that cell. */
function offsetsOf(piece: Piece, facing: number): Cell[] {
  if (facing > 0) return offsetsOf(piece, facing - 1).map(([dx, dy]) => [dy, -dx]);
  const { cells, left, bottom } = SHAPES[piece][0];
  const centre = piece === 'O' ? left : left + 1;
  return cells.map(([x, y]) => [x - centre, y - bottom]);
}

export function cellsOfMove({ location: { type, orientation, x, y } }: Move): Cell[] {
  return offsetsOf(type, ORIENTATIONS.indexOf(orientation)).map(([dx, dy]) => [x + dx, y + dy]);
}

export function moveOf(placement: Placement): Move {
  const [type, facing] = [pieceOf(placement), facingOf(placement)];
  const offsets = offsetsOf(type, facing);
  const x = leftOf(placement) - Math.min(...offsets.map(([dx]) => dx));
  const y = bottomOf(placement) - Math.min(...offsets.map(([, dy]) => dy));
  return { location: { type, orientation: ORIENTATIONS[facing], x, y }, spin: spinNameOf(placement) };
}
