// Everywhere that a piece can get to, by flood fill. A lane is the piece in one facing and one column, and its bits are
// the rows, so each shift, fall or kick is tried at every height at once. The fill starts from all that a straight drop
// passes, and then looks for ways into the few lanes that have room left, rather than for ways out of every lane.
import { bitLength, bitsBelow, lowestBit, sink } from './bits.ts';
import { type Board, HEIGHT, WIDTH } from './board.ts';
import { cellAt, type Footprint, type Kick, laneOf, type Moves, type Offset } from './moves.ts';

/** Over a stack no higher than this, a new piece can turn every way and cross the whole field. */
const OPEN_SKY = HEIGHT - 3;

// The last fill. It lives in the module because the compiler then knows each array's address and length.
const free = new Int32Array(laneOf(4, 4));
const reached = new Int32Array(laneOf(4, 4));
/** By facing: a bit for each column whose lane has rows that fit and haven't been reached. */
const unfinished = new Int32Array(4);
/** By `cellAt`: the board's column, lowered by as many rows as the cell is above the piece's bottom. */
const lowered = new Int32Array(cellAt(0, 4));
const spawn = { lane: 0, row: 0 };

const rowsAt = (masks: Int32Array, lane: number, { lanes, below, above }: Offset) =>
  ((masks[lane + lanes] ?? 0) << below) >> above;

/** The other exports answer for the last board and piece that were filled. */
export function fill(board: Board, moves: Moves): void {
  const { distinctFacings } = moves;
  const skyIsOpen = lower(board) <= OPEN_SKY;
  let columnsLeft = 0;
  for (let facing = 0; facing < distinctFacings; facing++) {
    dropFromSky(moves.footprints[facing] as Footprint, facing);
    if (skyIsOpen) columnsLeft |= slide(facing);
  }
  spawn.row = 0;
  if (skyIsOpen && columnsLeft === 0) return;
  if (distinctFacings < 4) copyToTwins(distinctFacings);
  if (!skyIsOpen) startAtSpawn(moves);
  if (turn(moves) && distinctFacings < 4) mergeTwins(distinctFacings);
}

/** The rows at which the piece was reached and can't fall. */
export const resting = (lane: number): number => (reached[lane] ?? 0) & ~((free[lane] ?? 0) << 1);

/** The rows that the piece can be in without a turn as its last move. */
export function slidInto(lane: number): number {
  const spawned = lane === spawn.lane ? spawn.row : 0;
  return ((reached[lane] ?? 0) >> 1) | (reached[lane - 1] ?? 0) | (reached[lane + 1] ?? 0) | spawned;
}

/** Those of a lane's free `rows` that this kick leads to, from somewhere that has been reached. */
export function kickedInto(lane: number, rows: number, { source, earlier }: Kick): number {
  let landed = rows & rowsAt(reached, lane, source);
  for (let index = 0; landed !== 0 && index < earlier.length; index++) {
    landed &= ~rowsAt(free, lane, earlier[index] as Offset);
  }
  return landed;
}

/** Returns the height of the stack. */
function lower(board: Board): number {
  let filled = 0;
  for (let x = 0; x < WIDTH; x++) {
    const column = board[x] ?? 0;
    filled |= column;
    lowered[cellAt(x, 0)] = column;
    lowered[cellAt(x, 1)] = column >> 1;
    lowered[cellAt(x, 2)] = column >> 2;
    lowered[cellAt(x, 3)] = column >> 3;
  }
  return bitLength(filled);
}

/** Marks where the piece fits, and what a straight drop passes. */
function dropFromSky({ a, b, c, d, lastLeft, underCeiling }: Footprint, facing: number): void {
  let columnsLeft = 0;
  let x = 0;
  for (let lane = laneOf(facing, 0); x <= lastLeft; x++, lane++) {
    const blocked = (lowered[x + a] ?? 0) | (lowered[x + b] ?? 0) | (lowered[x + c] ?? 0) | (lowered[x + d] ?? 0);
    const shade = bitsBelow(bitLength(blocked));
    free[lane] = ~blocked & underCeiling;
    reached[lane] = ~shade & underCeiling;
    if (shade !== blocked) columnsLeft |= 1 << x;
  }
  for (; x < WIDTH; x++) free[laneOf(facing, x)] = reached[laneOf(facing, x)] = 0;
  unfinished[facing] = columnsLeft;
}

function startAtSpawn(moves: Moves): void {
  spawn.lane = laneOf(0, moves.spawnLeft);
  const fitting = free[spawn.lane] ?? 0;
  const spawned = fitting & (1 << HEIGHT);
  // A new piece drops one row at once, if it can.
  spawn.row = fitting & (spawned >> 1) || spawned;
  reached.fill(0)[spawn.lane] = sink(spawn.row, fitting);
  unfinished.fill(bitsBelow(WIDTH));
  slide(0);
}

/** Shifts and falls within one facing, until they lead nowhere new. Returns its unfinished columns. */
function slide(facing: number): number {
  let columnsLeft = unfinished[facing] ?? 0;
  for (let waiting = columnsLeft; waiting !== 0; ) {
    const column = waiting & -waiting;
    const lane = laneOf(facing, lowestBit(column));
    const open = (free[lane] ?? 0) & ~(reached[lane] ?? 0);
    const entered = sink(open & ((reached[lane - 1] ?? 0) | (reached[lane + 1] ?? 0)), open);
    reached[lane] = (reached[lane] ?? 0) | entered;
    waiting ^= column;
    if (entered === open) columnsLeft ^= column;
    if (entered !== 0) waiting |= columnsLeft & ((column << 1) | (column >> 1));
  }
  unfinished[facing] = columnsLeft;
  return columnsLeft;
}

/** Goes round the facings until none gains by a turn, or no cells are left to gain. Returns whether any gained. */
function turn({ kicks, distinctFacings }: Moves): boolean {
  let gained = false;
  for (let facing = 0, toCheck = 4; toCheck > 0; facing = (facing + 1) & 3, toCheck--) {
    if (!turnInto(facing, kicks[facing] as Kick[])) continue;
    slide(facing);
    gained = true;
    if (distinctFacings < 4 && (unfinishedInBothTwins(0) | unfinishedInBothTwins(1)) === 0) break;
    toCheck = 4;
  }
  return gained;
}

const unfinishedInBothTwins = (facing: number) => (unfinished[facing] ?? 0) & (unfinished[facing + 2] ?? 0);

function turnInto(facing: number, kicks: readonly Kick[]): boolean {
  let gained = false;
  for (let columns = unfinished[facing] ?? 0; columns !== 0; columns &= columns - 1) {
    const lane = laneOf(facing, lowestBit(columns));
    const open = (free[lane] ?? 0) & ~(reached[lane] ?? 0);
    let entered = 0;
    for (let index = 0; index < kicks.length && entered !== open; index++) {
      entered |= kickedInto(lane, open, kicks[index] as Kick);
    }
    if (entered === 0) continue;
    reached[lane] = (reached[lane] ?? 0) | sink(entered, open);
    gained = true;
  }
  return gained;
}

/** Facings with the same cells fit in the same places, but they kick differently, so each is filled by itself. */
function copyToTwins(distinctFacings: number): void {
  const apart = laneOf(distinctFacings, 0) - laneOf(0, 0);
  for (let facing = distinctFacings; facing < 4; facing++) {
    unfinished[facing] = unfinished[facing - distinctFacings] ?? 0;
    for (let lane = laneOf(facing, 0); lane < laneOf(facing, WIDTH); lane++) {
      free[lane] = free[lane - apart] ?? 0;
      reached[lane] = reached[lane - apart] ?? 0;
    }
  }
}

function mergeTwins(distinctFacings: number): void {
  for (let facing = distinctFacings; facing < 4; facing++) {
    const twin = facing % distinctFacings;
    for (let columns = unfinished[twin] ?? 0; columns !== 0; columns &= columns - 1) {
      const x = lowestBit(columns);
      reached[laneOf(twin, x)] = (reached[laneOf(twin, x)] ?? 0) | (reached[laneOf(facing, x)] ?? 0);
    }
  }
}
