import type { Block } from '../../../tetris/field.ts';
import { spriteOf } from './blocks.ts';

/** A canvas addressed in cells, with y growing upwards. A cell is a whole number of device pixels, so it is crisp. */
export class Grid {
  readonly pen: CanvasRenderingContext2D;
  /** A cell's side, in device pixels. */
  size = 1;
  columns = 0;
  rows = 0;
  patterns = false;
  private colour = '';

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
    Object.assign(this, { size, columns, rows, colour: '' });
    Object.assign(this.canvas, { width: columns * size, height: rows * size });
  }

  clear(): void {
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  block(block: Block, x: number, y: number, alpha = 1): void {
    const { pen, size } = this;
    pen.globalAlpha = alpha;
    pen.drawImage(spriteOf(block, size, this.patterns), Math.round(x * size), Math.round((this.rows - 1 - y) * size));
  }

  /** (x, y) is the bottom-left corner. */
  rectangle(colour: string, alpha: number, x: number, y: number, width = 1, height = 1): void {
    const { pen, size } = this;
    pen.globalAlpha = alpha;
    // Setting a colour parses it, and runs of one colour are the rule.
    if (colour !== this.colour) pen.fillStyle = colour;
    this.colour = colour;
    pen.fillRect(x * size, (this.rows - y - height) * size, width * size, height * size);
  }

  outline(colour: string, alpha: number, x: number, y: number): void {
    const { pen, size } = this;
    const line = Math.max(1, Math.round(size / 16));
    pen.globalAlpha = alpha;
    pen.strokeStyle = colour;
    pen.lineWidth = line;
    pen.strokeRect(x * size + line / 2, (this.rows - 1 - y) * size + line / 2, size - line - 1, size - line - 1);
  }
}
