import type { ActivePiece } from './active-piece.ts';
import type { Field } from './field.ts';
import type { SpinRule } from './options.ts';
import type { Cell } from './pieces.ts';

export type Spin = 'none' | 'mini' | 'full';

/** Clockwise from the top left, so that corners `facing` and `facing + 1` are the two beside the T's point. */
const CORNERS: readonly Cell[] = [
  [0, 2],
  [2, 2],
  [2, 0],
  [0, 0],
];

/** The spin of a piece as it locks, before its lines clear. */
export function spinOf(field: Field, active: ActivePiece, rule: SpinRule, lines: number): Spin {
  const { piece, kick, facing } = active;
  if (piece !== 'T' || !kick) return 'none';
  const filled = CORNERS.map(([dx, dy]) => field.isSolid(active.x + dx, active.y + dy));
  if (filled.filter(Boolean).length < 3) return 'none';

  const [dx, dy] = kick;
  if (rule === 'kick') return (dx !== 0 || dy !== 0) && lines <= 1 ? 'mini' : 'full';
  const farKick = active.lastTurn !== 2 && Math.abs(dx) === 1 && Math.abs(dy) === 2;
  return farKick || (filled[facing] && filled[(facing + 1) % 4]) ? 'full' : 'mini';
}
