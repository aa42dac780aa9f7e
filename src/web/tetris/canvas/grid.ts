import type { Block } from '../../../tetris/field.ts';
import { gapOf, spriteOf } from './blocks.ts';

type Style = string | CanvasPattern;

/** A canvas addressed in cells, with y growing upwards. A cell is a whole number of device pixels, so it is crisp. */
export class Grid {
  readonly pen: CanvasRenderingContext2D;
  /** A cell's side, in device pixels. */
  size = 1;
  columns = 0;
  rows = 0;
  patterns = false;
  private style: Style = '';
  private alpha = 1;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  /** Takes the largest cells that fit a space given in CSS pixels. */
  fit(columns: number, rows: number, width: number, height: number): void {
    const { canvas } = this;
    this.resize(columns, rows, Math.max(1, Math.floor(Math.min(width / columns, height / rows) * devicePixelRatio)));
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  }

  resize(columns: number, rows: number, size: number): void {
    Object.assign(this, { size, columns, rows, style: '', alpha: 1 });
    Object.assign(this.canvas, { width: columns * size, height: rows * size });
  }

  clear(): void {
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  block(block: Block, x: number, y: number, alpha = 1): void {
    this.rectangle(spriteOf(block, this.size, this.patterns), alpha, x, y, 1, 1);
  }

  /** (x, y) is the bottom-left corner. A sprite repeats from the canvas's top-left one. */
  rectangle(style: Style, alpha: number, x: number, y: number, width: number, height: number): void {
    const { pen, size } = this;
    this.use(style, alpha);
    pen.fillRect(x * size, (this.rows - y - height) * size, width * size, height * size);
  }

  /** Colours as much of a cell as a block covers. */
  tint(colour: string, alpha: number, x: number, y: number): void {
    const { pen, size } = this;
    const side = size - gapOf(size);
    this.use(colour, alpha);
    pen.fillRect(x * size, (this.rows - 1 - y) * size, side, side);
  }

  erase(x: number, y: number): void {
    const { pen, size } = this;
    const side = size - gapOf(size);
    pen.clearRect(x * size, (this.rows - 1 - y) * size, side, side);
  }

  outline(colour: string, alpha: number, x: number, y: number): void {
    const { pen, size } = this;
    const line = Math.max(1, Math.round(size / 16));
    const side = size - gapOf(size) - line;
    this.use(this.style, alpha);
    pen.strokeStyle = colour;
    pen.lineWidth = line;
    pen.strokeRect(x * size + line / 2, (this.rows - 1 - y) * size + line / 2, side, side);
  }

  /** Setting a colour parses it, and runs of one colour are the rule. */
  private use(style: Style, alpha: number): void {
    if (style !== this.style) this.pen.fillStyle = style;
    if (alpha !== this.alpha) this.pen.globalAlpha = alpha;
    this.style = style;
    this.alpha = alpha;
  }
}
