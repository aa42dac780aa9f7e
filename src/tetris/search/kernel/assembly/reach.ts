// Everywhere that a piece can get to, by flood fill. A track is the piece in one facing and one column, and its bits are
// the rows, so each shift, fall or kick is tried at every height and in four columns at once. The fill starts from all
// that a straight drop passes, and then looks for ways into the few tracks that have room left.
//
// Rows are upside down here, with the floor at bit 31, so that the carry of an addition is a fall. The field is three
// vectors wide, and they are written out because a loop over so few costs more than its work.
import { HEIGHT, ROWS } from '../portable/sizes';
import { BOARD_SIZE } from '../portable/state';
import { fourAt, from, Ints, setFour } from './arrays';
import { reversed } from './bits';
import { Board, boardAt, topOf } from './board';
import { cellsOfForm, heightOfForm } from './forms';
import { Kick, Moves, Offset, trackOf } from './moves';

/** Over a stack no higher than this, a new piece can turn every way and cross the whole field. */
const OPEN_SKY = HEIGHT - 3;
const TRACKS = 8 + 5 * 16;

// The last fill.
export const upsideDown = boardAt(memory.data(BOARD_SIZE * 4, 16));
const free = changetype<Ints>(memory.data(TRACKS * 4, 16));
const reached = changetype<Ints>(memory.data(TRACKS * 4, 16));
/** By facing: a bit for each column whose track has rows that fit and haven't been reached. */
const unfinished = changetype<Ints>(memory.data(4 * 4, 16));
let spawnTrack = 0;
let spawnRow = 0;

export function bitOfRow(row: i32): i32 {
  return 1 << (31 - row);
}

/** The other exports answer for the last board and piece that were filled. */
export function fill(board: Board, moves: Moves): void {
  setFour(upsideDown, 0, reversed(fourAt(board, 0)));
  setFour(upsideDown, 4, reversed(fourAt(board, 4)));
  setFour(upsideDown, 8, reversed(fourAt(board, 8)));
  const distinct = moves.distinctFacings;
  let columnsLeft = 0;
  for (let facing = 0; facing < distinct; facing++) columnsLeft |= dropFromSky(moves.piece, facing);
  spawnRow = 0;
  const skyIsOpen = topOf(board) <= OPEN_SKY;
  if (skyIsOpen && (columnsLeft === 0 || !moves.turnsUnderStack)) return;
  for (let facing = distinct; facing < 4; facing++) copyFacing(facing - distinct, facing);
  if (!skyIsOpen) startAtSpawn(moves.spawnLeft);
  if (distinct > 1 && turn(moves) && distinct < 4) mergeTwins();
}

/** For four tracks: the rows at which the piece was reached and can't fall. */
export function resting(track: i32): v128 {
  return v128.andnot(fourAt(reached, track), i32x4.shr_u(fourAt(free, track), 1));
}

/** The rows from which the piece could go neither sideways nor up. */
export function stuck(track: i32): i32 {
  return ~(free[track - 1] | free[track + 1] | (free[track] << 1));
}

/** The rows that the piece can be in without a turn as its last move. */
export function slidInto(track: i32): i32 {
  return (reached[track] << 1) | reached[track - 1] | reached[track + 1] | (track === spawnTrack ? spawnRow : 0);
}

/** For four tracks: those of their free `rows` that this kick leads to, from somewhere that has been reached. */
export function kickedInto(track: i32, rows: v128, kick: Kick): v128 {
  let landed = v128.and(rows, rowsAt(reached, track, kick.source));
  if (!v128.any_true(landed)) return landed;
  let other = kick.earlier;
  while (other) {
    landed = v128.andnot(landed, rowsAt(free, track, other));
    other = other.next;
  }
  return landed;
}

function rowsAt(masks: Ints, track: i32, offset: Offset): v128 {
  const rows = fourAt(masks, track + offset.tracks);
  return offset.above ? i32x4.shl(rows, offset.above) : i32x4.shr_u(rows, offset.below);
}

/** Spreads each of `rows` downwards for as long as `open`, which has them all, lets it. */
function sink(rows: v128, open: v128): v128 {
  return v128.or(rows, v128.andnot(open, i32x4.add(open, rows)));
}

/** A bit for each of four tracks that has any of these rows. */
function columnsWith(rows: v128): i32 {
  return i32x4.bitmask(i32x4.eq(rows, i32x4.splat(0))) ^ 15;
}

/** Marks where the piece fits, and what a straight drop and then shifts lead to. Returns the unfinished columns. */
function dropFromSky(piece: i32, facing: i32): i32 {
  const form = piece * 4 + facing;
  const underCeiling = i32x4.splat(-bitOfRow(ROWS - heightOfForm(form)));
  const cells = cellsOfForm(form);
  const left = blockedRows(upsideDown, cells);
  const middle = blockedRows(from(upsideDown, 4), cells);
  const right = blockedRows(from(upsideDown, 8), cells);
  const missed = v128.or(
    v128.or(drop(trackOf(facing, 0), left, underCeiling), drop(trackOf(facing, 4), middle, underCeiling)),
    drop(trackOf(facing, 8), right, underCeiling),
  );
  unfinished[facing] = 0;
  return v128.any_true(missed) ? slide(facing) : 0;
}

/** For four tracks. Returns the rows that fit, and that the drop doesn't get to. */
function drop(track: i32, blocked: v128, underCeiling: v128): v128 {
  const fits = v128.andnot(underCeiling, blocked);
  const passed = v128.andnot(fits, i32x4.neg(blocked));
  setFour(free, track, fits);
  setFour(reached, track, passed);
  return v128.xor(fits, passed);
}

function blockedRows(columns: Ints, cells: Ints): v128 {
  return v128.or(
    v128.or(i32x4.shl(fourAt(columns, cells[0]), cells[1]), i32x4.shl(fourAt(columns, cells[2]), cells[3])),
    v128.or(i32x4.shl(fourAt(columns, cells[4]), cells[5]), i32x4.shl(fourAt(columns, cells[6]), cells[7])),
  );
}

function startAtSpawn(left: i32): void {
  spawnTrack = trackOf(0, left);
  const fitting = free[spawnTrack];
  const spawned = fitting & bitOfRow(HEIGHT);
  // A new piece drops one row at once, if it can.
  spawnRow = fitting & (spawned << 1) ? spawned << 1 : spawned;
  memory.fill(changetype<usize>(reached), 0, TRACKS * 4);
  reached[spawnTrack] = i32x4.extract_lane(sink(i32x4.splat(spawnRow), i32x4.splat(fitting)), 0);
  for (let facing = 0; facing < 4; facing++) slide(facing);
}

/** What four tracks gain by a shift from their neighbours, and a fall after it. */
function shiftedInto(open: v128, before: v128, own: v128, after: v128): v128 {
  const beside = v128.or(v128.shuffle<i32>(before, own, 3, 4, 5, 6), v128.shuffle<i32>(own, after, 1, 2, 3, 4));
  return sink(v128.and(open, beside), open);
}

/** Shifts and falls within one facing, until they lead nowhere new. Returns its unfinished columns. */
function slide(facing: i32): i32 {
  const track = trackOf(facing, 0);
  const none = i32x4.splat(0);
  let left = fourAt(reached, track);
  let middle = fourAt(reached, track + 4);
  let right = fourAt(reached, track + 8);
  let openLeft = v128.andnot(fourAt(free, track), left);
  let openMiddle = v128.andnot(fourAt(free, track + 4), middle);
  let openRight = v128.andnot(fourAt(free, track + 8), right);
  while (true) {
    const intoLeft = shiftedInto(openLeft, none, left, middle);
    const intoMiddle = shiftedInto(openMiddle, left, middle, right);
    const intoRight = shiftedInto(openRight, middle, right, none);
    if (!v128.any_true(v128.or(v128.or(intoLeft, intoMiddle), intoRight))) break;
    left = v128.or(left, intoLeft);
    middle = v128.or(middle, intoMiddle);
    right = v128.or(right, intoRight);
    openLeft = v128.xor(openLeft, intoLeft);
    openMiddle = v128.xor(openMiddle, intoMiddle);
    openRight = v128.xor(openRight, intoRight);
  }
  setFour(reached, track, left);
  setFour(reached, track + 4, middle);
  setFour(reached, track + 8, right);
  const columnsLeft = columnsWith(openLeft) | (columnsWith(openMiddle) << 4) | (columnsWith(openRight) << 8);
  unfinished[facing] = columnsLeft;
  return columnsLeft;
}

/** Goes round the facings until none gains by a turn, or no cells are left to gain. Returns whether any gained. */
function turn(moves: Moves): bool {
  let gained = false;
  for (let facing = 0, toCheck = 4; toCheck > 0; facing = (facing + 1) & 3, toCheck--) {
    if (!turnInto(facing, moves.kicksInto(facing))) continue;
    slide(facing);
    gained = true;
    if (moves.distinctFacings < 4 && ((unfinished[0] & unfinished[2]) | (unfinished[1] & unfinished[3])) === 0) break;
    toCheck = 4;
  }
  return gained;
}

function turnInto(facing: i32, kicks: Kick | null): bool {
  let gained = false;
  for (let columns = unfinished[facing]; columns !== 0; columns &= ~(15 << ctz(columns))) {
    const track = trackOf(facing, ctz(columns));
    const open = v128.andnot(fourAt(free, track), fourAt(reached, track));
    const entered = enter(track, open, kicks);
    if (!v128.any_true(entered)) continue;
    setFour(reached, track, v128.or(fourAt(reached, track), entered));
    gained = true;
  }
  return gained;
}

/** For four tracks: those of their `open` rows that one of these kicks, and a fall after it, leads to. */
function enter(track: i32, open: v128, kicks: Kick | null): v128 {
  let entered = i32x4.splat(0);
  let kick = kicks;
  while (kick) {
    const landed = kickedInto(track, open, kick);
    kick = kick.next;
    if (!v128.any_true(landed)) continue;
    entered = sink(v128.or(entered, landed), open);
    if (!v128.any_true(v128.xor(entered, open))) break;
  }
  return entered;
}

/** Facings with the same cells fit in the same places, but they kick differently, so each is filled by itself. */
function copyFacing(twin: i32, facing: i32): void {
  unfinished[facing] = unfinished[twin];
  copyTracks(from(free, trackOf(twin, 0)), from(free, trackOf(facing, 0)));
  copyTracks(from(reached, trackOf(twin, 0)), from(reached, trackOf(facing, 0)));
}

function copyTracks(source: Ints, into: Ints): void {
  setFour(into, 0, fourAt(source, 0));
  setFour(into, 4, fourAt(source, 4));
  setFour(into, 8, fourAt(source, 8));
}

function mergeTwins(): void {
  const apart = trackOf(2, 0) - trackOf(0, 0);
  for (let track = trackOf(0, 0); track < trackOf(2, 0); track += 4)
    setFour(reached, track, v128.or(fourAt(reached, track), fourAt(reached, track + apart)));
}
