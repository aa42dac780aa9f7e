import type { Cell, Piece } from '../../pieces.ts';
import type { Spin } from '../../spins.ts';
import { playOn } from '../bot/play-on.ts';
import type { Position } from '../bot/position.ts';
import { cellsOf, type Placement, pieceOf, spinNameOf } from '../placements/placement.ts';

/** One placement of a line, ready to be shown. */
export interface Step {
  /** The stack that it is placed on, top row first. */
  board: readonly string[];
  piece: Piece;
  cells: Cell[];
  /** Whether the piece comes by way of the hold box. */
  hold: boolean;
  spin: Spin;
  lines: number;
  perfectClear: boolean;
}

export function stepsOf(start: Position, placements: readonly Placement[]): Step[] {
  const steps: Step[] = [];
  let position = start;
  for (const placement of placements) {
    const [piece, cells, spin] = [pieceOf(placement), cellsOf(placement), spinNameOf(placement)];
    const played = playOn(position, piece, cells, spin);
    if (!played) break;
    const perfectClear = played.position.board.length === 0;
    steps.push({ board: position.board, piece, cells, hold: piece !== position.queue[0], spin, lines: played.lines, perfectClear });
    position = played.position;
  }
  return steps;
}
