// How each piece moves and spins under one set of rules. `placements/moves.ts` defines it, from the engine's own kicks.

/** Each facing has a track for each column, between tracks that stay empty so that no kick needs a bounds check. */
export function trackOf(facing: i32, left: i32): i32 {
  return 8 + facing * 16 + left;
}

/** Another position, seen from the one that a kick ends in: so many tracks away, and so many rows lower or higher. */
@unmanaged
export class Offset {
  tracks: i32;
  /** One of these is 0. Shifting by the other lines its rows up with ours. */
  below: i32;
  above: i32;
  next: Offset | null;

  constructor(tracks: i32, up: i32, next: Offset | null) {
    this.tracks = tracks;
    this.below = max(0, -up);
    this.above = max(0, up);
    this.next = next;
  }
}

/** One of the engine's offsets, seen from where it ends. */
@unmanaged
export class Kick {
  /** Where the offsets that are tried first would put the piece. This one is taken only when none of them fits. */
  earlier: Offset | null = null;

  constructor(
    public source: Offset,
    /** Whether a spin that ends with this offset is full whatever else holds. */
    public makesFull: bool,
    public next: Kick | null,
  ) {}
}

@unmanaged
export class Moves {
  private kicks: usize = heap.alloc(4 * sizeof<usize>());

  constructor(
    public piece: i32,
    /** The facings from this one up repeat the cells of earlier ones. */
    public distinctFacings: i32,
    public spawnLeft: i32,
    /** If not, it turns only to get clear of a stack that is nearly at the top. */
    public turnsUnderStack: bool,
    /** Whether three filled corners make a spin, and whether the two at its point, or else two lines, make that full. */
    public spinsByCorners: bool,
    public isFullByFront: bool,
    /** The spin of a piece that has none by its corners, and can't move in any direction. */
    public stuckSpin: i32,
  ) {}

  kicksInto(facing: i32): Kick | null {
    return load<Kick | null>(this.kicks + facing * sizeof<usize>());
  }

  addKick(into: i32, source: Offset, makesFull: bool): Kick {
    const kick = new Kick(source, makesFull, this.kicksInto(into));
    store<Kick>(this.kicks + into * sizeof<usize>(), kick);
    return kick;
  }
}

export function defineMoves(
  piece: i32,
  distinctFacings: i32,
  spawnLeft: i32,
  turnsUnderStack: bool,
  spinsByCorners: bool,
  isFullByFront: bool,
  stuckSpin: i32,
): Moves {
  return new Moves(piece, distinctFacings, spawnLeft, turnsUnderStack, spinsByCorners, isFullByFront, stuckSpin);
}

/** The piece turns `into` a facing from one that is so far to the right and up. */
export function defineKick(moves: Moves, from: i32, into: i32, right: i32, up: i32, makesFull: bool): Kick {
  return moves.addKick(into, new Offset(trackOf(from, right) - trackOf(into, 0), up, null), makesFull);
}

export function defineEarlier(kick: Kick, right: i32, up: i32): void {
  kick.earlier = new Offset(right, up, kick.earlier);
}
