import type { Field } from './field.ts';
import { kicksOf, type Turn, turned } from './kicks.ts';
import type { RotationSystem } from './options.ts';
import { type Cell, type Facing, type Piece, SHAPES, type Shape } from './pieces.ts';

/** Without a limit on kicks that lift it, an I could hover for ever. */
const MAX_LIFTS = 30;

/** The piece in play: where it is, and how it got there. It knows nothing of time. */
export class ActivePiece {
  facing: Facing = 0;
  shape: Shape;
  /** The offset of the rotation that last moved the piece; null when something else has moved it since. */
  kick: Cell | null = null;
  lastTurn: Turn = 1;
  private lifts = 0;

  /** (x, y) is the bottom-left corner of the box that the piece turns in. */
  constructor(
    readonly piece: Piece,
    public x: number,
    public y: number,
  ) {
    this.shape = SHAPES[piece][0];
  }

  /** Centred just above the visible field, whether or not it fits there. */
  static above(field: Field, piece: Piece): ActivePiece {
    const { left, right, bottom } = SHAPES[piece][0];
    return new ActivePiece(piece, ((field.width - (right - left + 1)) >> 1) - left, field.height - bottom);
  }

  clone(): ActivePiece {
    return Object.assign(new ActivePiece(this.piece, this.x, this.y), this);
  }

  get bottom(): number {
    return this.y + this.shape.bottom;
  }

  cells(): Cell[] {
    return this.shape.cells.map((cell) => [this.x + cell[0], this.y + cell[1]]);
  }

  fits(field: Field, dx = 0, dy = 0): boolean {
    return field.fits(this.shape, this.x + dx, this.y + dy);
  }

  rests(field: Field): boolean {
    return !this.fits(field, 0, -1);
  }

  /** How many rows it could fall, up to `most`. */
  room(field: Field, most = field.rowCount): number {
    let rows = Math.max(0, Math.min(most, this.bottom - field.stackHeight));
    while (rows < most && this.fits(field, 0, -rows - 1)) rows++;
    return rows;
  }

  /** Falls as far as it can, up to `most` rows, and returns how far that was. */
  fall(field: Field, most = field.rowCount): number {
    const rows = this.room(field, most);
    this.y -= rows;
    if (rows > 0) this.kick = null;
    return rows;
  }

  shift(field: Field, dx: number): boolean {
    if (!this.fits(field, dx)) return false;
    this.x += dx;
    this.kick = null;
    return true;
  }

  turn(field: Field, system: RotationSystem, turn: Turn): boolean {
    const facing = turned(this.facing, turn);
    const shape = SHAPES[this.piece][facing];
    for (const kick of kicksOf(system, this.piece, this.facing, turn)) {
      const lifting = kick[1] > 0;
      if ((lifting && this.lifts >= MAX_LIFTS) || !field.fits(shape, this.x + kick[0], this.y + kick[1])) continue;
      if (lifting) this.lifts++;
      this.x += kick[0];
      this.y += kick[1];
      this.facing = facing;
      this.shape = shape;
      this.kick = kick;
      this.lastTurn = turn;
      return true;
    }
    return false;
  }
}
