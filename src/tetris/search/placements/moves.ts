import { ActivePiece } from '../../active-piece.ts';
import { Field } from '../../field.ts';
import { kicksOf, type Turn, turned } from '../../kicks.ts';
import type { RotationSystem, SpinRule } from '../../options.ts';
import { type Facing, PIECES, type Piece, SHAPES } from '../../pieces.ts';
import { HEIGHT, WIDTH } from './board.ts';
import { type Form, formAt, idOf } from './placement.ts';

/** One of the engine's offsets, between two forms. A row mask moves by `(mask << up) >>> down`. */
export interface Kick {
  readonly dx: number;
  readonly up: number;
  readonly down: number;
  /** Whether a spin that ends with this offset is full whatever else holds. */
  readonly makesFull: boolean;
}

export interface Rotation {
  readonly to: Facing;
  readonly kicks: readonly Kick[];
}

/** All that the flood fill needs to know of a piece. */
export interface Moves {
  /** By facing. */
  readonly forms: readonly Form[];
  readonly rotations: readonly (readonly Rotation[])[];
  /** The facings from this one up repeat the cells of earlier ones. */
  readonly distinctFacings: number;
  readonly spawnLeft: number;
}

const FACINGS: Facing[] = [0, 1, 2, 3];
const TURNS: Turn[] = [1, 3, 2];

function rotationOf(system: RotationSystem, spins: SpinRule | null, piece: Piece, from: Facing, turn: Turn): Rotation {
  const to = turned(from, turn);
  const [before, after] = [SHAPES[piece][from], SHAPES[piece][to]];
  const kicks = kicksOf(system, piece, from, turn).map(([dx, dy]) => {
    const rise = dy + after.bottom - before.bottom;
    const makesFull = spins === 'kick' ? dx === 0 && dy === 0 : turn !== 2 && Math.abs(dx) === 1 && Math.abs(dy) === 2;
    return { dx: (dx + after.left - before.left) | 0, up: Math.max(0, rise), down: Math.max(0, -rise), makesFull };
  });
  return { to, kicks };
}

/** By piece, from the engine's own shapes, offsets and spawn. */
export function movesOf(system: RotationSystem, spins: SpinRule | null): Moves[] {
  return PIECES.map((piece) => {
    const forms = FACINGS.map((facing) => formAt(idOf(piece), facing));
    const spawned = ActivePiece.above(new Field(WIDTH, HEIGHT), piece);
    return {
      forms,
      rotations: FACINGS.map((from) =>
        TURNS.map((turn) => rotationOf(system, spins, piece, from, turn)).filter(({ kicks }) => kicks.length > 0),
      ),
      distinctFacings: new Set(forms.map(({ twin }) => twin)).size,
      spawnLeft: spawned.x + spawned.shape.left,
    };
  });
}
