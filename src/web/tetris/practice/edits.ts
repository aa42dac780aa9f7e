import { ok, type Result, refuse } from '../../../result.ts';
import type { Block } from '../../../tetris/field.ts';
import { isPiece } from '../../../tetris/pieces.ts';
import type { Position } from '../../../tetris/position.ts';
import { REPLAY_LIMITS } from '../../../tetris/replay.ts';

export type Brush = Block | '.';

export const brushAt = ({ board }: Position, x: number, y: number) => (board.at(-1 - y)?.[x] ?? '.') as Brush;

/** The stack with one cell changed. */
export function painted({ board, rules }: Position, x: number, y: number, brush: Brush): string[] {
  const emptyRows = Array(Math.max(0, y + 1 - board.length)).fill('.'.repeat(rules.width));
  return [...emptyRows, ...board].map((row, index, rows) =>
    index === rows.length - 1 - y ? [...row].with(x, brush).join('') : row,
  );
}

/** The keys I, O, T, S, Z, J and L, as they come out with the Korean input method on. */
const KOREAN_KEYS: Record<string, string> = { ㅑ: 'I', ㅐ: 'O', ㅅ: 'T', ㄴ: 'S', ㅋ: 'Z', ㅓ: 'J', ㅣ: 'L' };
const TYPED_AS = new Map(Object.entries(KOREAN_KEYS).map(([jamo, piece]) => [jamo.normalize('NFKD'), piece]));

/** Pieces as people type them: in either case or width, with or without spaces and commas. */
export function parseQueue(text: string): Result<string, 'not-pieces' | 'too-many-pieces'> {
  const letters = [...text.normalize('NFKD').toUpperCase().replace(/[\s,]/g, '')].map(
    (letter) => TYPED_AS.get(letter) ?? letter,
  );
  if (!letters.every(isPiece)) return refuse('not-pieces');
  return letters.length > REPLAY_LIMITS.queue ? refuse('too-many-pieces') : ok(letters.join(''));
}
