import type { Piece } from '../../pieces.ts';
import { before, kernel, listed } from '../kernel/kernel.ts';
import { type Board, emptyBoard } from './board.ts';
import { movesOf } from './moves.ts';
import { copyColumns, place } from './place.ts';
import { idOf } from './placement.ts';

/** The ways to place `queue` in order, under `srs` and without hold. Lines clear between pieces. */
export function perft(start: Board, queue: readonly Piece[]): number {
  const byPiece = movesOf({ rotation: 'srs', spins: null });
  const plies = queue.map((piece) => ({
    moves: byPiece[idOf(piece)] ?? 0,
    placements: new Int32Array(listed.length),
    after: emptyBoard(),
  }));

  function countFrom(board: Board, depth: number): number {
    const ply = plies[depth];
    if (!ply) return 1;
    copyColumns(board, before);
    const last = depth === plies.length - 2 && plies[depth + 1];
    if (last) return kernel.countPairs(ply.moves, last.moves);
    const count = kernel.list(ply.moves);
    ply.placements.set(listed.subarray(0, count));
    let total = 0;
    for (let index = 0; index < count; index++) {
      place(board, ply.placements[index] ?? 0, ply.after);
      total += countFrom(ply.after, depth + 1);
    }
    return total;
  }
  return countFrom(start, 0);
}
