import type { Cell } from '../../pieces.ts';
import { bitLength, bitsBelow, sink } from './bits.ts';
import { type Board, HEIGHT, ROWS, topOf, WIDTH } from './board.ts';
import type { Kick, Moves, Rotation } from './moves.ts';
import type { Form } from './placement.ts';

/** Over a stack no higher than this, a new piece can turn every way and cross the whole field. */
const OPEN_SKY = HEIGHT - 3;

/** Each facing has a lane for each column, between lanes that stay empty so that no kick needs a bounds check. */
export const laneOf = (facing: number, left: number): number => 4 + facing * 16 + left;
const lanes = () => new Int32Array(laneOf(4, 0));

/**
 * Everywhere that a piece can get to, by flood fill. A lane is the piece in one facing and one column, and its bits are
 * the rows, so each shift, fall or kick is tried at every height at once.
 */
export class Reach {
  readonly free = lanes();
  readonly reached = lanes();
  /** Reached by a turn whose offset makes a spin full, and by any other turn. Both need `turnEverywhere`. */
  readonly kickedFull = lanes();
  readonly turnedInto = lanes();
  /** The row in which the piece starts, as a mask, when the stack is high enough for that to matter. */
  spawnRow = 0;
  private readonly turnedFrom = lanes();
  private hasTurned = false;

  /** Finds every resting place. Most boards need only the first of the three steps. */
  fill(board: Board, moves: Moves): void {
    this.hasTurned = false;
    this.spawnRow = 0;
    const skyIsOpen = topOf(board) <= OPEN_SKY;
    let settled = true;
    for (let facing = 0; facing < moves.distinctFacings; facing++) {
      const hidden = this.dropFromSky(board, moves.forms[facing] as Form, facing);
      if (hidden !== 0 && skyIsOpen && this.slide(facing) !== 0) settled = false;
    }
    if (!skyIsOpen) this.startAtSpawn(moves);
    else if (!settled) this.turnEverywhere(moves);
  }

  /** The rows at which the piece was reached and can't fall. */
  resting(lane: number): number {
    return (this.reached[lane] ?? 0) & ~((this.free[lane] ?? 0) << 1);
  }

  /** Follows every turn, and the slides that it opens, until nothing new is reached. */
  turnEverywhere(moves: Moves): void {
    if (this.hasTurned) return;
    this.hasTurned = true;
    this.copyToTwins(moves);
    this.flood(moves);
  }

  /** Marks where the form fits and what a straight drop passes. Returns the rows that fit but lie under something. */
  private dropFromSky(board: Board, { cells, columns, height }: Form, facing: number): number {
    const { free, reached } = this;
    const underCeiling = bitsBelow(ROWS - height + 1);
    const a = cells[0] as Cell;
    const b = cells[1] as Cell;
    const c = cells[2] as Cell;
    const d = cells[3] as Cell;
    let hidden = 0;
    let x = 0;
    for (let lane = laneOf(facing, 0); x + columns.length <= WIDTH; x++, lane++) {
      const blocked =
        ((board[x + a[0]] ?? 0) >> a[1]) |
        ((board[x + b[0]] ?? 0) >> b[1]) |
        ((board[x + c[0]] ?? 0) >> c[1]) |
        ((board[x + d[0]] ?? 0) >> d[1]);
      const shade = bitsBelow(bitLength(blocked));
      free[lane] = ~blocked & underCeiling;
      reached[lane] = ~shade & underCeiling;
      hidden |= ~blocked & shade;
    }
    for (; x < WIDTH; x++) free[laneOf(facing, x)] = reached[laneOf(facing, x)] = 0;
    return hidden;
  }

  private startAtSpawn(moves: Moves): void {
    this.hasTurned = true;
    this.copyToTwins(moves);
    const lane = laneOf(0, moves.spawnLeft);
    const free = this.free[lane] ?? 0;
    const spawned = free & (1 << HEIGHT);
    // A new piece drops one row at once, if it can.
    this.spawnRow = free & (spawned >> 1) || spawned;
    this.reached.fill(0)[lane] = sink(this.spawnRow, free);
    this.flood(moves);
  }

  /** Shifts and falls within one facing. Returns the rows that fit and are still not reached. */
  private slide(facing: number): number {
    const { free, reached } = this;
    const first = laneOf(facing, 0);
    let missed = 0;
    for (let lane = first; lane < first + WIDTH; lane++) {
      const open = (free[lane] ?? 0) & ~(reached[lane] ?? 0);
      if (open === 0) continue;
      const entered = open & ((reached[lane - 1] ?? 0) | (reached[lane + 1] ?? 0));
      if (entered === 0) {
        missed |= open;
        continue;
      }
      reached[lane] = (reached[lane] ?? 0) | sink(entered, open);
      // Step back: the lane on the left may be entered from this one now.
      lane -= 2;
    }
    return missed;
  }

  private flood(moves: Moves): void {
    const { turnedFrom, turnedInto, kickedFull } = this;
    for (let lane = 0; lane < turnedFrom.length; lane++) turnedFrom[lane] = turnedInto[lane] = kickedFull[lane] = 0;
    for (let waiting = 0b1111, facing = 0; waiting !== 0; facing = (facing + 1) & 3) {
      if (!(waiting & (1 << facing))) continue;
      this.slide(facing);
      waiting = (waiting ^ (1 << facing)) | this.turnFrom(facing, moves.rotations[facing] as Rotation[]);
    }
    this.mergeTwins(moves);
  }

  /** Turns from the rows that haven't been turned from yet. Returns a bit for each facing that gained by it. */
  private turnFrom(facing: number, rotations: readonly Rotation[]): number {
    const { reached, turnedFrom } = this;
    let gained = 0;
    for (let x = 0; x < WIDTH; x++) {
      const lane = laneOf(facing, x);
      const rows = (reached[lane] ?? 0) & ~(turnedFrom[lane] ?? 0);
      if (rows === 0) continue;
      turnedFrom[lane] = reached[lane] ?? 0;
      for (let turn = 0; turn < rotations.length; turn++) {
        const { to, kicks } = rotations[turn] as Rotation;
        if (this.kick(rows, laneOf(to, x), kicks)) gained |= 1 << to;
      }
    }
    return gained;
  }

  /** Each row takes the first offset that fits it. Returns whether any led somewhere new. */
  private kick(rows: number, target: number, kicks: readonly Kick[]): boolean {
    const { free, reached, turnedInto, kickedFull } = this;
    let gained = false;
    for (let index = 0, trying = rows; trying !== 0 && index < kicks.length; index++) {
      const { dx, up, down, makesFull } = kicks[index] as Kick;
      const lane = target + dx;
      const landed = ((trying << up) >> down) & (free[lane] ?? 0);
      if (landed === 0) continue;
      trying &= ~((landed << down) >> up);
      const arrivals = makesFull ? kickedFull : turnedInto;
      arrivals[lane] = (arrivals[lane] ?? 0) | landed;
      if ((landed & ~(reached[lane] ?? 0)) === 0) continue;
      reached[lane] = (reached[lane] ?? 0) | sink(landed, free[lane] ?? 0);
      gained = true;
    }
    return gained;
  }

  private copyToTwins({ distinctFacings }: Moves): void {
    const { free, reached } = this;
    const apart = laneOf(distinctFacings, 0) - laneOf(0, 0);
    for (let lane = laneOf(distinctFacings, 0); lane < free.length; lane++) {
      free[lane] = free[lane - apart] ?? 0;
      reached[lane] = reached[lane - apart] ?? 0;
    }
  }

  private mergeTwins({ distinctFacings }: Moves): void {
    const { reached } = this;
    const apart = laneOf(distinctFacings, 0) - laneOf(0, 0);
    for (let lane = reached.length - 1; lane >= laneOf(distinctFacings, 0); lane--) {
      reached[lane - apart] = (reached[lane - apart] ?? 0) | (reached[lane] ?? 0);
    }
  }
}
