export const PIECES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Piece = (typeof PIECES)[number];

/** Clockwise quarter turns from the spawn state. */
export type Facing = 0 | 1 | 2 | 3;

/** x grows to the right and y upwards. */
export type Cell = readonly [x: number, y: number];

/** A piece in one facing. Coordinates count from the bottom-left corner of the box that it turns in. */
export interface Shape {
  readonly cells: readonly Cell[];
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  /** One bit mask a row, from `bottom` up, with bit 0 at `left`. */
  readonly rows: readonly number[];
}

const PICTURES: Record<Piece, string> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
  J: '#../###/...',
  L: '..#/###/...',
};

function shapeOfCells(cells: Cell[]): Shape {
  const columns = cells.map(([x]) => x);
  const left = Math.min(...columns);
  const bottom = Math.min(...cells.map(([, y]) => y));
  const rows: number[] = [];
  for (const [x, y] of cells) rows[y - bottom] = (rows[y - bottom] ?? 0) | (1 << (x - left));
  return { cells, left, right: Math.max(...columns), bottom, rows: [...rows] };
}

function facingsOf(piece: Piece): readonly [Shape, Shape, Shape, Shape] {
  const lines = PICTURES[piece].split('/').reverse();
  const turn = (cells: Cell[]) => cells.map(([x, y]): Cell => [y, lines.length - 1 - x]);
  const north = lines.flatMap((line, y) => [...line].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])));
  const east = turn(north);
  const south = turn(east);
  return [shapeOfCells(north), shapeOfCells(east), shapeOfCells(south), shapeOfCells(turn(south))];
}

export function byPiece<Value>(valueFor: (piece: Piece) => Value): Record<Piece, Value> {
  return Object.fromEntries(PIECES.map((piece) => [piece, valueFor(piece)])) as Record<Piece, Value>;
}

export const SHAPES = byPiece(facingsOf);

export const isPiece = (letter: string): letter is Piece => Object.hasOwn(SHAPES, letter);
