import { PIECES, type Piece, type Shape } from './pieces.ts';

export const HIDDEN_ROWS = 20;

/** What fills a cell: part of a piece, or garbage. */
export type Block = Piece | 'G';

const LETTERS = `.${PIECES.join('')}G`;

/** The stack. Collisions read one bit mask a row; the colours are kept beside them for drawing. */
export class Field {
  readonly rowCount: number;
  /** The rows from here up are empty. */
  stackHeight = 0;
  private readonly masks: Int32Array;
  private readonly colours: Uint8Array;

  /** `height` is the visible part. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rowCount = height + HIDDEN_ROWS;
    this.masks = new Int32Array(this.rowCount);
    this.colours = new Uint8Array(this.rowCount * width);
  }

  /** `board` is top row first, and stands on the floor. */
  static parse(width: number, height: number, board: readonly string[]): Field {
    const field = new Field(width, height);
    for (let y = 0; y < board.length; y++) {
      const row = board[board.length - 1 - y] as string;
      for (let x = 0; x < row.length; x++) if (row[x] !== '.') field.fill(x, y, row[x] as Block);
    }
    return field;
  }

  /** Top row first, without the empty rows on top. */
  format(): string[] {
    const board: string[] = [];
    for (let y = this.stackHeight - 1; y >= 0; y--) board.push(this.formatRow(y));
    return board;
  }

  formatRow(y: number): string {
    let row = '';
    for (let x = 0; x < this.width; x++) row += LETTERS[this.colours[y * this.width + x] ?? 0];
    return row;
  }

  clone(): Field {
    const copy = new Field(this.width, this.height);
    copy.masks.set(this.masks);
    copy.colours.set(this.colours);
    copy.stackHeight = this.stackHeight;
    return copy;
  }

  /** Bit x is set when (x, y) is filled. */
  maskAt(y: number): number {
    return this.masks[y] ?? 0;
  }

  blockAt(x: number, y: number): Block | null {
    const colour = this.colours[y * this.width + x];
    return colour ? (LETTERS[colour] as Block) : null;
  }

  holdsGarbage(y: number): boolean {
    for (let x = 0; x < this.width; x++) if (this.blockAt(x, y) === 'G') return true;
    return false;
  }

  /** Walls, floor and ceiling are solid too. */
  isSolid(x: number, y: number): boolean {
    return x < 0 || x >= this.width || y < 0 || y >= this.rowCount || ((this.maskAt(y) >> x) & 1) === 1;
  }

  /** Whether `shape` fits with the corner of its box at (x, y). */
  fits(shape: Shape, x: number, y: number): boolean {
    const { rows } = shape;
    const left = x + shape.left;
    const bottom = y + shape.bottom;
    if (left < 0 || x + shape.right >= this.width || bottom < 0 || bottom + rows.length > this.rowCount) return false;
    for (let row = 0; row < rows.length; row++) {
      if (this.maskAt(bottom + row) & ((rows[row] ?? 0) << left)) return false;
    }
    return true;
  }

  fill(x: number, y: number, block: Block): void {
    this.masks[y] = this.maskAt(y) | (1 << x);
    this.colours[y * this.width + x] = LETTERS.indexOf(block);
    this.stackHeight = Math.max(this.stackHeight, y + 1);
  }

  /** The full rows among `count` rows from `bottom` up. Highest first, so that they can be removed in order. */
  fullRows(bottom: number, count: number): number[] {
    const full: number[] = [];
    for (let y = bottom + count - 1; y >= bottom; y--) if (this.maskAt(y) === (1 << this.width) - 1) full.push(y);
    return full;
  }

  /** Pushes a row of garbage in from below. False, with nothing changed, when there is no room at the top. */
  raise(hole: number): boolean {
    if (this.stackHeight === this.rowCount) return false;
    const { width } = this;
    this.masks.copyWithin(1, 0).fill(((1 << width) - 1) ^ (1 << hole), 0, 1);
    this.colours
      .copyWithin(width, 0)
      .fill(LETTERS.indexOf('G'), 0, width)
      .fill(0, hole, hole + 1);
    this.stackHeight++;
    return true;
  }

  removeRow(y: number): void {
    const { width, rowCount } = this;
    this.masks.copyWithin(y, y + 1).fill(0, rowCount - 1);
    this.colours.copyWithin(y * width, (y + 1) * width).fill(0, (rowCount - 1) * width);
    while (this.stackHeight > 0 && this.maskAt(this.stackHeight - 1) === 0) this.stackHeight--;
  }
}
