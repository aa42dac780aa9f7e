import { FULL_SPIN, MINI_SPIN, NO_SPIN, pack } from '../portable/packing';
import { WIDTH } from '../portable/sizes';
import { BOARD_SIZE } from '../portable/state';
import { from, Ints, setFour } from './arrays';
import { sumOfBytes } from './bits';
import { Board, boardAt, place } from './board';
import { Moves, trackOf } from './moves';
import { bitOfRow, fill, kickedInto, resting, slidInto, stuck, upsideDown } from './reach';

// Rows are upside down here, as they come from the flood fill.

const restingRows = changetype<Ints>(memory.data(12 * 4, 16));
const scratch = boardAt(memory.data(BOARD_SIZE * 4, 16));
/** The rows at which the last T that `cornered` looked at has both corners beside its point filled. */
let frontFilled = 0;

/** How many distinct sets of cells the piece can rest on. */
export function countPlacements(board: Board, moves: Moves): i32 {
  fill(board, moves);
  let counts = i32x4.splat(0);
  for (let facing = 0; facing < moves.distinctFacings; facing++) {
    counts = i8x16.add(counts, i8x16.popcnt(resting(trackOf(facing, 0))));
    counts = i8x16.add(counts, i8x16.popcnt(resting(trackOf(facing, 4))));
    counts = i8x16.add(counts, i8x16.popcnt(resting(trackOf(facing, 8))));
  }
  return sumOfBytes(counts);
}

/** Writes the placements to `list`, and returns how many there are. */
export function listPlacements(board: Board, moves: Moves, list: Ints): i32 {
  fill(board, moves);
  let end = list;
  for (let facing = 0; facing < moves.distinctFacings; facing++) {
    for (let x = 0; x < WIDTH; x += 4) setFour(restingRows, x, resting(trackOf(facing, x)));
    for (let x = 0; x < WIDTH; x++) {
      const rows = restingRows[x];
      if (rows === 0) continue;
      const inCorners = moves.spinsByCorners ? rows & cornered(facing, x) : 0;
      const wedged = moves.stuckSpin === NO_SPIN ? 0 : rows & ~inCorners & stuck(trackOf(facing, x));
      end = append(end, pack(moves.piece, facing, x, 0), rows & ~(inCorners | wedged));
      if (wedged !== 0) end = append(end, pack(moves.piece, facing, x, 0, moves.stuckSpin), wedged);
      if (inCorners !== 0) end = appendSpins(end, board, moves, facing, x, inCorners);
    }
  }
  return i32(changetype<usize>(end) - changetype<usize>(list)) >> 2;
}

/** Adds the placement at each of `rows`, and returns the list's new end. */
function append(list: Ints, onFloor: i32, rows: i32): Ints {
  let end = list;
  for (let left = rows; left !== 0; left ^= bitOfRow(clz(left))) {
    end[0] = onFloor + clz(left);
    end = from(end, 1);
  }
  return end;
}

/** The rows at which three corners of a T's box are filled. Walls and floor count. */
function cornered(facing: i32, x: i32): i32 {
  // The box has an empty column to the left of a T that points right, and an empty row below one that points up.
  const boxLeft = x - i32(facing === 1);
  const below = i32(facing === 0);
  const leftSide = boxLeft < 0 ? -1 : upsideDown[boxLeft];
  const rightSide = upsideDown[boxLeft + 2];
  const topLeft = leftSide << (2 - below);
  const topRight = rightSide << (2 - below);
  const bottomLeft = (leftSide >>> below) | (below << 31);
  const bottomRight = (rightSide >>> below) | (below << 31);
  const top = topLeft & topRight;
  const bottom = bottomLeft & bottomRight;
  if (facing % 2 === 0) frontFilled = facing === 0 ? top : bottom;
  else frontFilled = facing === 1 ? topRight & bottomRight : topLeft & bottomLeft;
  return (top & (bottomLeft | bottomRight)) | (bottom & (topLeft | topRight));
}

/** In these rows a T's spin depends on what moved it last, so one place may be listed with several. */
function appendSpins(list: Ints, board: Board, moves: Moves, facing: i32, x: i32, rows: i32): Ints {
  const track = trackOf(facing, x);
  const plain = pack(moves.piece, facing, x, 0);
  let turned = 0;
  let kickedFull = 0;
  let kick = moves.kicksInto(facing);
  while (kick) {
    const landed = i32x4.extract_lane(kickedInto(track, i32x4(rows, 0, 0, 0), kick), 0);
    if (kick.makesFull) kickedFull |= landed;
    else turned |= landed;
    kick = kick.next;
  }
  const promoted = turned & (moves.isFullByFront ? frontFilled : clearingTwo(board, plain, turned));
  let end = append(list, plain, rows & slidInto(track));
  end = append(end, pack(moves.piece, facing, x, 0, MINI_SPIN), turned & ~promoted);
  return append(end, pack(moves.piece, facing, x, 0, FULL_SPIN), promoted | kickedFull);
}

function clearingTwo(board: Board, onFloor: i32, rows: i32): i32 {
  let clearing = 0;
  for (let left = rows; left !== 0; left &= left - 1) {
    if (popcnt(place(board, onFloor + 31 - ctz(left), scratch)) >= 2) clearing |= left & -left;
  }
  return clearing;
}
