// A quick, rough player for versus, cheap enough to run by the thousand. It sees only the columns' heights, keeps the
// right one free for a four-line clear, and can't dig, so garbage soon beats it.
import { ActivePiece } from '../../src/tetris/active-piece.ts';
import { Field } from '../../src/tetris/field.ts';
import { PIECES } from '../../src/tetris/pieces.ts';

const TURNS = [[], ['cw'], ['flip'], ['ccw']];
const SAFE_HEIGHT = 9;

/** Each piece's turns, with the leftmost column and each column's lowest and highest cell. */
const SHAPES = Object.fromEntries(
  PIECES.map((piece) => [
    piece,
    TURNS.map((keys, turn) => {
      const field = new Field(10, 20);
      const active = ActivePiece.above(field, piece);
      if (turn > 0) active.turn(field, 'srs+', turn);
      const cells = active.cells();
      const xs = [...new Set(cells.map(([x]) => x))].sort();
      const columns = xs.map((column) => cells.filter(([x]) => x === column).map(([, y]) => y));
      return {
        keys,
        left: xs[0],
        lows: columns.map((ys) => Math.min(...ys)),
        tops: columns.map((ys) => Math.max(...ys) + 1),
      };
    }),
  ]),
);

function heightsOf(field) {
  return Array.from({ length: 10 }, (_, x) => {
    let height = field.stackHeight;
    while (height > 0 && !field.isSolid(x, height - 1)) height--;
    return height;
  });
}

function costOf(heights, { lows, tops }, x, keepsWell) {
  let lift = -99;
  for (let i = 0; i < lows.length; i++) lift = Math.max(lift, heights[x + i] - lows[i]);
  let cost = 0;
  let previous = -1;
  for (let column = 0; column < (keepsWell ? 9 : 10); column++) {
    const i = column - x;
    const covered = i >= 0 && i < lows.length;
    const height = covered ? tops[i] + lift : heights[column];
    if (covered) cost += 14 * (lows[i] + lift - heights[column]) + (2 * height) / lows.length;
    if (previous >= 0) cost += Math.abs(height - previous);
    previous = height;
  }
  if (!keepsWell || x + lows.length < 10) return cost;
  return lows.length === 1 && Math.min(...heights.slice(0, 9)) >= heights[9] + 2 ? -99 : 999;
}

/** The inputs that place the game's active piece. */
export function keysFor({ field, active }) {
  const heights = heightsOf(field);
  let best = { cost: Number.POSITIVE_INFINITY };
  for (const shape of SHAPES[active.piece]) {
    for (let x = 0; x + shape.lows.length <= 10; x++) {
      const cost = costOf(heights, shape, x, field.stackHeight < SAFE_HEIGHT);
      if (cost < best.cost) best = { cost, shape, dx: x - shape.left };
    }
  }
  const tap = best.dx < 0 ? ['+left', '-left'] : ['+right', '-right'];
  return [...best.shape.keys, ...Array(Math.abs(best.dx)).fill(tap).flat(), 'hardDrop'];
}

/** Plays on a `RoundClient`, a piece every `pieceMs`, with the keys spread over that time. */
export class VersusPlayer {
  private keys = [];
  private nextAt = 0;
  private gap = 0;
  private client;

  constructor(
    private readonly pieceMs,
    private readonly choose = keysFor,
  ) {}

  play(client, time) {
    const now = client.gameMs(time);
    if (client !== this.client) Object.assign(this, { client, keys: [], nextAt: Math.max(0, now) });
    const { reporter } = client;
    while (reporter?.game.active && this.nextAt <= now) {
      if (this.keys.length === 0) {
        this.keys = this.choose(reporter.game);
        this.gap = this.pieceMs / this.keys.length;
      }
      reporter.play(Math.floor(this.nextAt), this.keys.shift());
      this.nextAt += this.gap;
    }
  }
}

/** What of a game a player could see to differ. */
export function fingerprint({ field, active, hold, scorecard, garbage, ending, now }) {
  let stack = 0;
  for (let y = 0; y < field.stackHeight; y++) stack = (Math.imul(stack, 1031) + field.maskAt(y)) | 0;
  const piece = active && `${active.piece}${active.facing}@${active.x},${active.y}`;
  return `${stack} ${piece} ${hold} ${scorecard.score} ${garbage.rows()} ${ending} ${now}`;
}
