import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { ok, type Result, refuse } from '../../../result.ts';
import type { Piece } from '../../../tetris/pieces.ts';
import type { Position } from '../../../tetris/position.ts';
import { REPLAY_LIMITS } from '../../../tetris/replay.ts';

const FUMEN_WIDTH = 10;
const FUMEN_ROWS = 23;
const FUMEN_LENGTH = 50_000;

export type Diagram = Pick<Position, 'board' | 'queue' | 'hold'>;

/** A quiz comment names the hold, the piece in play and the next ones. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;
const EXPORTED_PIECES = 14;

function diagramOf(page: Page, index: number, pages: Page[]): Diagram {
  const rows = page.field.str({ reduced: true, garbage: false }).replaceAll('_', '.').replaceAll('X', 'G').split('\n');
  const board = rows.filter(Boolean);
  const [quiz, hold, current = '', next = ''] = QUIZ.exec(page.comment) ?? [];
  if (quiz)
    return { board, hold: (hold || null) as Piece | null, queue: (current + next).slice(0, REPLAY_LIMITS.queue) };
  const placed = pages
    .slice(index, index + REPLAY_LIMITS.queue)
    .map(({ operation, flags }) => (flags.lock && operation?.type) || '');
  return { board, hold: null, queue: placed.join('') };
}

/** From a code, or any address that holds one. The pieces that the pages place become the queue. */
export function importFumen(text: string): Result<Diagram[], 'not-fumen' | 'fumen-too-long'> {
  if (text.length > FUMEN_LENGTH) return refuse('fumen-too-long');
  try {
    const [code] = /[vmd]11[05]@[\w+/?]+/i.exec(decodeURIComponent(text).replace(/\s/g, '')) ?? [];
    return code ? ok(decoder.decode(`v${code.slice(1)}`).map(diagramOf)) : refuse('not-fumen');
  } catch {
    return refuse('not-fumen');
  }
}

/** A page for each diagram. */
export function exportFumen(diagrams: readonly Diagram[]): Result<string, 'unfit-for-fumen'> {
  const fits = ({ board }: Diagram) => board.length <= FUMEN_ROWS && board.every((row) => row.length === FUMEN_WIDTH);
  if (!diagrams.every(fits)) return refuse('unfit-for-fumen');
  const pages = diagrams.map(({ board, hold, queue }) => ({
    field: Field.create(board.join('').replaceAll('.', '_').replaceAll('G', 'X')),
    comment: queue || hold ? `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1, EXPORTED_PIECES)}` : '',
  }));
  return ok(encoder.encode(pages));
}
