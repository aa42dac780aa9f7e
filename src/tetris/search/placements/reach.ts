import { bitLength, bitsBelow, lowestBit, sink } from './bits.ts';
import { type Board, HEIGHT, ROWS, topOf, WIDTH } from './board.ts';
import { type Kick, laneOf, type Moves, type Offset } from './moves.ts';
import type { Form } from './placement.ts';

/** Over a stack no higher than this, a new piece can turn every way and cross the whole field. */
const OPEN_SKY = HEIGHT - 3;

const rowsAt = (masks: Int32Array, lane: number, { lanes, below, above }: Offset) =>
  ((masks[lane + lanes] ?? 0) << below) >> above;

/**
 * Everywhere that a piece can get to, by flood fill. A lane is the piece in one facing and one column, and its bits are
 * the rows, so each shift, fall or kick is tried at every height at once. The fill starts from all that a straight drop
 * passes, and then looks for ways into the few lanes that have room left, rather than for ways out of every lane.
 */
export class Reach {
  private readonly free = new Int32Array(laneOf(4, 4));
  private readonly reached = new Int32Array(laneOf(4, 4));
  /** By facing: a bit for each column whose lane has rows that fit and haven't been reached. */
  private readonly unfinished = new Int32Array(4);
  private spawnLane = 0;
  private spawnRow = 0;

  fill(board: Board, moves: Moves): void {
    const { distinctFacings } = moves;
    const skyIsOpen = topOf(board) <= OPEN_SKY;
    let unfinished = 0;
    for (let facing = 0; facing < distinctFacings; facing++) {
      this.dropFromSky(board, moves.forms[facing] as Form, facing);
      if (skyIsOpen) unfinished |= this.slide(facing);
    }
    this.spawnRow = 0;
    if (skyIsOpen && unfinished === 0) return;
    if (distinctFacings < 4) this.copyToTwins(distinctFacings);
    if (!skyIsOpen) this.startAtSpawn(moves);
    if (this.turn(moves) && distinctFacings < 4) this.mergeTwins(distinctFacings);
  }

  /** The rows at which the piece was reached and can't fall. */
  resting(lane: number): number {
    return (this.reached[lane] ?? 0) & ~((this.free[lane] ?? 0) << 1);
  }

  /** The rows that the piece can be in without a turn as its last move. */
  slidInto(lane: number): number {
    const { reached } = this;
    const spawned = lane === this.spawnLane ? this.spawnRow : 0;
    return ((reached[lane] ?? 0) >> 1) | (reached[lane - 1] ?? 0) | (reached[lane + 1] ?? 0) | spawned;
  }

  /** Those of a lane's free `rows` that this kick leads to, from somewhere that has been reached. */
  kickedInto(lane: number, rows: number, { source, earlier }: Kick): number {
    let landed = rows & rowsAt(this.reached, lane, source);
    for (let index = 0; landed !== 0 && index < earlier.length; index++) {
      landed &= ~rowsAt(this.free, lane, earlier[index] as Offset);
    }
    return landed;
  }

  /** Marks where the form fits, and what a straight drop passes. */
  private dropFromSky(board: Board, form: Form, facing: number): void {
    const { free, reached } = this;
    const underCeiling = bitsBelow(ROWS - form.height + 1);
    const { x0, y0, x1, y1, x2, y2, x3, y3 } = form.flat;
    const lastLeft = WIDTH - form.columns.length;
    let unfinished = 0;
    let x = 0;
    for (let lane = laneOf(facing, 0); x <= lastLeft; x++, lane++) {
      const blocked =
        ((board[x + x0] ?? 0) >> y0) |
        ((board[x + x1] ?? 0) >> y1) |
        ((board[x + x2] ?? 0) >> y2) |
        ((board[x + x3] ?? 0) >> y3);
      const shade = bitsBelow(bitLength(blocked));
      free[lane] = ~blocked & underCeiling;
      reached[lane] = ~shade & underCeiling;
      if (shade !== blocked) unfinished |= 1 << x;
    }
    for (; x < WIDTH; x++) free[laneOf(facing, x)] = reached[laneOf(facing, x)] = 0;
    this.unfinished[facing] = unfinished;
  }

  private startAtSpawn(moves: Moves): void {
    this.spawnLane = laneOf(0, moves.spawnLeft);
    const free = this.free[this.spawnLane] ?? 0;
    const spawned = free & (1 << HEIGHT);
    // A new piece drops one row at once, if it can.
    this.spawnRow = free & (spawned >> 1) || spawned;
    this.reached.fill(0)[this.spawnLane] = sink(this.spawnRow, free);
    this.unfinished.fill(bitsBelow(WIDTH));
    this.slide(0);
  }

  /** Shifts and falls within one facing, until they lead nowhere new. Returns its unfinished columns. */
  private slide(facing: number): number {
    const { free, reached } = this;
    let unfinished = this.unfinished[facing] ?? 0;
    for (let waiting = unfinished; waiting !== 0; ) {
      const column = waiting & -waiting;
      const lane = laneOf(facing, lowestBit(column));
      const open = (free[lane] ?? 0) & ~(reached[lane] ?? 0);
      const entered = sink(open & ((reached[lane - 1] ?? 0) | (reached[lane + 1] ?? 0)), open);
      reached[lane] = (reached[lane] ?? 0) | entered;
      waiting ^= column;
      if (entered === open) unfinished ^= column;
      if (entered !== 0) waiting |= unfinished & ((column << 1) | (column >> 1));
    }
    this.unfinished[facing] = unfinished;
    return unfinished;
  }

  /** Goes round the facings until none gains by a turn. Returns whether any did. */
  private turn({ kicks }: Moves): boolean {
    let gained = false;
    for (let facing = 0, toCheck = 4; toCheck > 0; facing = (facing + 1) & 3, toCheck--) {
      if (!this.turnInto(facing, kicks[facing] as Kick[])) continue;
      this.slide(facing);
      gained = true;
      toCheck = 4;
    }
    return gained;
  }

  private turnInto(facing: number, kicks: readonly Kick[]): boolean {
    const { free, reached } = this;
    let gained = false;
    for (let columns = this.unfinished[facing] ?? 0; columns !== 0; columns &= columns - 1) {
      const lane = laneOf(facing, lowestBit(columns));
      const open = (free[lane] ?? 0) & ~(reached[lane] ?? 0);
      let entered = 0;
      for (let index = 0; index < kicks.length; index++) entered |= this.kickedInto(lane, open, kicks[index] as Kick);
      if (entered === 0) continue;
      reached[lane] = (reached[lane] ?? 0) | sink(entered, open);
      gained = true;
    }
    return gained;
  }

  /** Facings with the same cells fit in the same places, but they kick differently, so each is filled by itself. */
  private copyToTwins(distinctFacings: number): void {
    const { free, reached, unfinished } = this;
    for (let facing = distinctFacings; facing < 4; facing++) {
      const twin = facing - distinctFacings;
      unfinished[facing] = unfinished[twin] ?? 0;
      for (let x = 0; x < WIDTH; x++) {
        free[laneOf(facing, x)] = free[laneOf(twin, x)] ?? 0;
        reached[laneOf(facing, x)] = reached[laneOf(twin, x)] ?? 0;
      }
    }
  }

  private mergeTwins(distinctFacings: number): void {
    const { reached } = this;
    for (let facing = distinctFacings; facing < 4; facing++) {
      for (let x = 0; x < WIDTH; x++) {
        const lane = laneOf(facing % distinctFacings, x);
        reached[lane] = (reached[lane] ?? 0) | (reached[laneOf(facing, x)] ?? 0);
      }
    }
  }
}
