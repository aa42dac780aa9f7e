import type { Block, Field } from '../../../tetris/field.ts';
import { type Piece, SHAPES } from '../../../tetris/pieces.ts';
import { colourOf, gapOf, spriteNamed } from './blocks.ts';
import { Grid } from './grid.ts';

/** Hidden rows that are drawn all the same, so that a new piece is seen whole. */
export const ROWS_ABOVE = 2;

export const WELL_COLOUR = '#06070c';

export function drawWell(grid: Grid, height: number): void {
  const width = grid.columns;
  const gap = gapOf(grid.size) / grid.size;
  grid.rectangle(WELL_COLOUR, 1, 0, 0, width, height);
  for (let x = 1; x < width; x++) grid.rectangle('#fff', 0.06, x - gap, 0, gap, height);
  for (let y = 1; y <= height; y++) grid.rectangle('#fff', y === height ? 0.2 : 0.06, 0, y, width, gap);
}

export function drawStack(grid: Grid, field: Field, greyed = false): void {
  for (let y = Math.min(field.stackHeight, grid.rows) - 1; y >= 0; y--) {
    for (let x = 0; x < field.width; x++) {
      const block = field.blockAt(x, y);
      if (block) grid.block(greyed ? 'G' : block, x, y, greyed ? 0.7 : 1);
    }
  }
}

/** Rows that one piece of a hold box or a preview takes. */
export const SLOT_ROWS = 3;

/** A new canvas with the cells of `grid`, to paint a sprite on. */
function gridLike({ size, patterns }: Grid, columns: number, rows: number): Grid {
  const grid = new Grid(document.createElement('canvas'));
  grid.resize(columns, rows, size);
  grid.patterns = patterns;
  return grid;
}

export const ghostSprite = (grid: Grid, block: Block) =>
  spriteNamed(`ghost ${block} ${grid.size} ${grid.patterns}`, () => {
    const cell = gridLike(grid, 1, 1);
    cell.block(block, 0, 0, 0.2);
    cell.outline(colourOf(block), 0.65, 0, 0);
    return cell.canvas;
  });

function paintSlot(grid: Grid, piece: Piece, greyed: boolean): HTMLCanvasElement {
  const { columns, size } = grid;
  const slot = gridLike(grid, columns, SLOT_ROWS);
  const { cells, left, right, bottom, rows } = SHAPES[piece][0];
  const dx = (columns - (right - left + 1)) / 2 - left;
  const dy = (SLOT_ROWS - rows.length) / 2 - bottom;
  slot.pen.translate(Math.round(dx * size), Math.round(-dy * size));
  for (const [x, y] of cells) slot.block(greyed ? 'G' : piece, x, y);
  return slot.canvas;
}

/** Top to bottom, each centred in its slot. */
export function drawSlots(grid: Grid, pieces: readonly Piece[], greyed: boolean): void {
  grid.clear();
  pieces.forEach((piece, index) => {
    const slot = spriteNamed(`slot ${piece} ${greyed} ${grid.size} ${grid.patterns}`, () =>
      paintSlot(grid, piece, greyed),
    );
    grid.rectangle(slot, 1, 0, grid.rows - (index + 1) * SLOT_ROWS, grid.columns, SLOT_ROWS);
  });
}
