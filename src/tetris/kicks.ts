import type { RotationSystem } from './options.ts';
import { byPiece, type Cell, type Facing, type Piece } from './pieces.ts';

/** Clockwise quarter turns: 1 is clockwise, 2 a flip, 3 anticlockwise. */
export type Turn = 1 | 2 | 3;

/** The offsets that follow (0,0), by `from>to`. A turn that has no entry doesn't exist. */
type Table = Partial<Record<`${Facing}>${Facing}`, string>>;

const SRS: Table = {
  '0>1': '-1,0 -1,1 0,-2 -1,-2',
  '1>0': '1,0 1,-1 0,2 1,2',
  '1>2': '1,0 1,-1 0,2 1,2',
  '2>1': '-1,0 -1,1 0,-2 -1,-2',
  '2>3': '1,0 1,1 0,-2 1,-2',
  '3>2': '-1,0 -1,-1 0,2 -1,2',
  '3>0': '-1,0 -1,-1 0,2 -1,2',
  '0>3': '1,0 1,1 0,-2 1,-2',
};

const SRS_I: Table = {
  '0>1': '-2,0 1,0 -2,-1 1,2',
  '1>0': '2,0 -1,0 2,1 -1,-2',
  '1>2': '-1,0 2,0 -1,2 2,-1',
  '2>1': '1,0 -2,0 1,-2 -2,1',
  '2>3': '2,0 -1,0 2,1 -1,-2',
  '3>2': '-2,0 1,0 -2,-1 1,2',
  '3>0': '1,0 -2,0 1,-2 -2,1',
  '0>3': '-1,0 2,0 -1,2 2,-1',
};

const SRS_PLUS: Table = {
  ...SRS,
  '0>2': '0,1 1,1 -1,1 1,0 -1,0',
  '1>3': '1,0 1,2 1,1 0,2 0,1',
  '2>0': '0,-1 -1,-1 1,-1 -1,0 1,0',
  '3>1': '-1,0 -1,2 -1,1 0,2 0,1',
};

const SRS_PLUS_I: Table = {
  '0>1': '1,0 -2,0 -2,-1 1,2',
  '1>0': '-1,0 2,0 -1,-2 2,1',
  '1>2': '-1,0 2,0 -1,2 2,-1',
  '2>1': '-2,0 1,0 -2,1 1,-2',
  '2>3': '2,0 -1,0 2,1 -1,-2',
  '3>2': '1,0 -2,0 1,2 -2,-1',
  '3>0': '1,0 -2,0 1,-2 -2,1',
  '0>3': '-1,0 2,0 2,-1 -1,2',
  '0>2': '0,1',
  '1>3': '1,0',
  '2>0': '0,-1',
  '3>1': '-1,0',
};

const SIMPLE_CLOCKWISE = '0,-1 -1,0 -1,-1 1,0 1,-1 0,1 -1,1 1,1';
const SIMPLE_ANTICLOCKWISE = '0,-1 1,0 1,-1 -1,0 -1,-1 0,1 1,1 -1,1';
const SIMPLE: Table = {
  '0>1': SIMPLE_CLOCKWISE,
  '1>2': SIMPLE_CLOCKWISE,
  '2>3': SIMPLE_CLOCKWISE,
  '3>0': SIMPLE_CLOCKWISE,
  '1>0': SIMPLE_ANTICLOCKWISE,
  '2>1': SIMPLE_ANTICLOCKWISE,
  '3>2': SIMPLE_ANTICLOCKWISE,
  '0>3': SIMPLE_ANTICLOCKWISE,
};

function parseOffsets(text: string): Cell[] {
  return text.split(' ').map((pair) => {
    const [x, y] = pair.split(',');
    return [Number(x), Number(y)];
  });
}

/** Each piece's offsets, at `from * 4 + to`. */
function compile(forI: Table, forOthers: Table): Record<Piece, Cell[][]> {
  return byPiece((piece) =>
    Array.from({ length: 16 }, (_, index) => {
      const kicks = (piece === 'I' ? forI : forOthers)[`${(index >> 2) as Facing}>${(index & 3) as Facing}`];
      if (!kicks) return [];
      return parseOffsets(piece === 'O' ? '0,0' : `0,0 ${kicks}`);
    }),
  );
}

const OFFSETS: Record<RotationSystem, Record<Piece, Cell[][]>> = {
  srs: compile(SRS_I, SRS),
  'srs+': compile(SRS_PLUS_I, SRS_PLUS),
  simple: compile(SIMPLE, SIMPLE),
};

export const turned = (facing: Facing, turn: Turn) => ((facing + turn) & 3) as Facing;

/** The offsets to try, in order. Empty when the system has no such turn. */
export function kicksOf(system: RotationSystem, piece: Piece, from: Facing, turn: Turn): readonly Cell[] {
  return OFFSETS[system][piece][from * 4 + turned(from, turn)] ?? [];
}
