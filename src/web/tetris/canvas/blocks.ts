import type { Block } from '../../../tetris/field.ts';

const colours = new Map<Block, string>();

/** From the style sheet, which is where the colours are decided. */
export function colourOf(block: Block): string {
  const colour = colours.get(block) ?? getComputedStyle(document.documentElement).getPropertyValue(`--piece-${block}`);
  colours.set(block, colour);
  return colour;
}

/** On a 3 × 3 grid, so that the pieces differ by more than colour. */
const PATTERNS: Record<Block, string> = {
  I: '... ### ...',
  O: '### #.# ###',
  T: '.#. ### .#.',
  S: '..# .#. #..',
  Z: '#.# ... #.#',
  J: '... .#. ...',
  L: '#.# #.# #.#',
  G: '',
};

/** The device pixels at a cell's right and bottom that no block covers. The well's lines run there. */
export const gapOf = (size: number): number => (size >= 10 ? Math.max(1, Math.round(size / 32)) : 0);

function paint(block: Block, size: number, patterned: boolean): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = sprite.getContext('2d') as CanvasRenderingContext2D;
  const side = size - gapOf(size);
  const edge = Math.max(1, Math.round(size / 9));
  const fill = (style: string, x: number, y: number, width: number, height: number) => {
    pen.fillStyle = style;
    pen.fillRect(x, y, width, height);
  };
  fill(colourOf(block), 0, 0, side, side);
  fill('#ffffff55', 0, 0, side, edge);
  fill('#ffffff26', 0, edge, edge, side - edge);
  fill('#00000045', 0, side - edge, side, edge);
  fill('#00000024', side - edge, edge, edge, side - 2 * edge);
  if (!patterned) return sprite;

  const dot = Math.max(1, Math.round(side / 5));
  const margin = Math.round((side - 3 * dot) / 2);
  for (const [index, mark] of [...PATTERNS[block].replaceAll(' ', '')].entries()) {
    if (mark === '#') fill('#000000b0', margin + (index % 3) * dot, margin + Math.floor(index / 3) * dot, dot, dot);
  }
  return sprite;
}

const MAX_SPRITES = 200;
const sprites = new Map<string, CanvasPattern>();

/** A picture that is painted once. It is kept as a pattern, since filling with one takes a fraction of `drawImage`'s time. */
export function spriteNamed(key: string, paintIt: () => HTMLCanvasElement): CanvasPattern {
  let sprite = sprites.get(key);
  if (!sprite) {
    // Dragging a window's edge passes through many sizes.
    if (sprites.size >= MAX_SPRITES) sprites.clear();
    const canvas = paintIt();
    sprite = canvas.getContext('2d')?.createPattern(canvas, 'repeat') as CanvasPattern;
    sprites.set(key, sprite);
  }
  return sprite;
}

/** One cell, `size` device pixels wide. */
export const spriteOf = (block: Block, size: number, patterned: boolean): CanvasPattern =>
  spriteNamed(block + size + patterned, () => paint(block, size, patterned));
