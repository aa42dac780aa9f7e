import { type Board, WIDTH } from '../placements/board.ts';
import { FULL_SPIN, type Placement, pack, T_PIECE } from '../placements/placement.ts';

export const NO_SLOT = -1;

const EAST = 1;
const SOUTH = 2;
const WEST = 3;

/**
 * A place on the surface where a T would spin, found by its outline alone, which is far cheaper than a flood fill.
 * `heights` are the board's. The two outlines, and their mirror images:
 *
 *     #..       #..
 *     TTT       ...
 *     #T#       T#.
 *               TT#
 *               T##
 */
export function findSlot(board: Board, heights: Int32Array): Placement {
  for (let x = 1; x < WIDTH - 1; x++) {
    const left = heights[x - 1] ?? 0;
    const middle = heights[x] ?? 0;
    const right = heights[x + 1] ?? 0;
    const leftColumn = board[x - 1] ?? 0;
    const rightColumn = board[x + 1] ?? 0;
    if (right > middle && isNotch(leftColumn, right)) return pack(T_PIECE, SOUTH, x - 1, right - 1, FULL_SPIN);
    if (left > middle && isNotch(rightColumn, left)) return pack(T_PIECE, SOUTH, x - 1, left - 1, FULL_SPIN);
    if (middle < 3 || ((board[x] ?? 0) >> (middle - 2)) & 1) continue;
    if (right <= middle && isShaft(leftColumn, middle)) return pack(T_PIECE, EAST, x - 1, middle - 3, FULL_SPIN);
    if (left <= middle && isShaft(rightColumn, middle)) return pack(T_PIECE, WEST, x, middle - 3, FULL_SPIN);
  }
  return NO_SLOT;
}

/** Empty at `row`, between two filled cells. */
const isNotch = (column: number, row: number) => ((column >> (row - 1)) & 0b111) === 0b101;

/** Empty at `row` and for three rows below it, under a filled cell. */
const isShaft = (column: number, row: number) => ((column >> (row - 3)) & 0b11111) === 0b10000;
