import { Field } from '../../field.ts';
import type { Cell, Piece } from '../../pieces.ts';
import { isDifficult } from '../../scorecard.ts';
import type { Spin } from '../../spins.ts';
import { HEIGHT, WIDTH } from '../placements/board.ts';
import type { Situation } from './situation.ts';

/** The position after a piece locks on `cells`, with no new preview. Null when that piece or those cells aren't to be had. */
export function playOn(
  before: Situation,
  piece: Piece,
  cells: readonly Cell[],
  spin: Spin,
): { situation: Situation; lines: number } | null {
  const field = Field.parse(WIDTH, HEIGHT, before.board);
  const pieces = piecesAfter(before, piece);
  if (!pieces || cells.some(([x, y]) => field.isSolid(x, y))) return null;
  for (const [x, y] of cells) field.fill(x, y, piece);
  const cleared = field.fullRows(0, field.stackHeight);
  for (const y of cleared) field.removeRow(y);
  const lines = cleared.length;
  const combo = lines > 0 ? before.combo + 1 : 0;
  const backToBack = lines > 0 ? isDifficult(lines, spin) : before.backToBack;
  return { situation: { ...before, ...pieces, board: field.format(), canHold: true, combo, backToBack }, lines };
}

/** The piece that was played tells whether hold was used. */
function piecesAfter({ queue, hold }: Situation, played: Piece): Pick<Situation, 'queue' | 'hold'> | null {
  const [inPlay, next] = queue;
  if (played === inPlay) return { queue: queue.slice(1), hold };
  return inPlay && played === (hold ?? next) ? { queue: queue.slice(hold ? 1 : 2), hold: inPlay } : null;
}
