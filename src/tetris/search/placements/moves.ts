import { ActivePiece } from '../../active-piece.ts';
import { Field } from '../../field.ts';
import { kicksOf, type Turn, turned } from '../../kicks.ts';
import type { SpinRule } from '../../options.ts';
import { type Facing, PIECES, type Piece, SHAPES } from '../../pieces.ts';
import type { Address } from '../kernel/exports.d.ts';
import { kernel } from '../kernel/kernel.ts';
import { HEIGHT, WIDTH } from './board.ts';
import { type SearchRules, stuckSpinOf } from './paths.ts';
import { formAt, idOf, SPINS } from './placement.ts';

/** Without a spin rule, no T spins by its corners. */
type MoveRules = Omit<SearchRules, 'spins'> & { spins: SpinRule | null };

const FACINGS: Facing[] = [0, 1, 2, 3];

function defineKicks(moves: Address, { rotation, spins }: MoveRules, piece: Piece, from: Facing, turn: Turn): void {
  const into = turned(from, turn);
  const [before, after] = [SHAPES[piece][from], SHAPES[piece][into]];
  const offsets = kicksOf(rotation, piece, from, turn);
  // The kernel tries the last defined first, and the plain turn gets furthest.
  for (const [index, [dx, dy]] of [...offsets.entries()].reverse()) {
    const makesFull = spins === 'kick' ? index === 0 : turn !== 2 && Math.abs(dx * dy) === 2;
    const [right, up] = [before.left - after.left - dx, before.bottom - after.bottom - dy];
    const kick = kernel.defineKick(moves, from, into, right, up, makesFull);
    for (const [x, y] of offsets.slice(0, index)) kernel.defineEarlier(kick, x - dx, y - dy);
  }
}

function defineMoves(rules: MoveRules, piece: Piece): Address {
  const spawned = ActivePiece.above(new Field(WIDTH, HEIGHT), piece);
  const moves = kernel.defineMoves(
    idOf(piece),
    new Set(FACINGS.map((facing) => formAt(idOf(piece), facing).twin)).size,
    spawned.x + spawned.shape.left,
    piece === 'T' || !rules.plainMoves,
    piece === 'T' && rules.spins !== null,
    rules.spins === 'corners',
    SPINS.indexOf(stuckSpinOf(piece, rules)),
  );
  const turns: Turn[] = rules.plainMoves ? [1, 3] : [1, 3, 2];
  for (const from of FACINGS) for (const turn of turns) defineKicks(moves, rules, piece, from, turn);
  return moves;
}

/** Equal for equal rules. */
export const kindOf = ({ rotation, spins, stuckSpins, plainMoves }: MoveRules): string =>
  [rotation, spins, stuckSpins?.t, stuckSpins?.others, plainMoves].join();

/** The kernel frees nothing, so each set of rules is defined once. */
const defined = new Map<string, Address[]>();

/** By piece: the kernel's table of how it moves, made from the engine's own shapes, offsets and spawn. */
export function movesOf(rules: MoveRules): Address[] {
  const key = kindOf(rules);
  const moves = defined.get(key) ?? PIECES.map((piece) => defineMoves(rules, piece));
  defined.set(key, moves);
  return moves;
}
