import { ActivePiece } from '../../src/tetris/active-piece.ts';
import { Game } from '../../src/tetris/game.ts';
import { readReplay } from '../../src/tetris/read-replay.ts';

// A plain player for tests and benchmarks: it turns, shifts and drops, and keeps its stack low and whole.

const TURNS = [[], ['cw'], ['cw', 'cw'], ['ccw']];

function badness(field, active) {
  const after = field.clone();
  for (const [x, y] of active.cells()) after.fill(x, y, 'G');
  const full = after.fullRows(active.bottom, active.shape.rows.length);
  for (const y of full) after.removeRow(y);
  let cost = 4.5 * (active.bottom + active.shape.rows.length / 2) - 3.4 * full.length;
  for (let x = 0; x < after.width; x++) {
    let [covered, well] = [false, 0];
    for (let y = after.stackHeight; y >= 0; y--) {
      const solid = after.isSolid(x, y);
      covered ||= solid;
      well = !solid && after.isSolid(x - 1, y) && after.isSolid(x + 1, y) ? well + 1 : 0;
      const edges = Number(solid !== after.isSolid(x - 1, y)) + Number(x === after.width - 1 && !solid);
      cost +=
        3.2 * edges + 9.3 * Number(solid !== after.isSolid(x, y - 1)) + 7.9 * Number(covered && !solid) + 3.4 * well;
    }
  }
  return cost;
}

/** The taps that place `piece` well, and where it lands. */
export function choosePlacement(field, piece) {
  const options = TURNS.flatMap((turns) => {
    const turned = ActivePiece.above(field, piece);
    for (const turn of turns) turned.turn(field, 'srs', turn === 'cw' ? 1 : 3);
    return Array.from({ length: 2 * field.width }, (_, index) => index - field.width)
      .filter((dx) => turned.fits(field, dx))
      .map((dx) => {
        const landed = turned.clone();
        landed.x += dx;
        landed.fall(field);
        const taps = [...turns, ...Array(Math.abs(dx)).fill(dx < 0 ? 'left' : 'right')];
        return { taps, landed, cost: badness(field, landed) };
      });
  });
  return options.reduce((best, option) => (option.cost < best.cost ? option : best));
}

/** A replay of ordinary play, until the game ends or `pieces` are placed. */
export function stackedReplay({ pieces = 1000, gapMs = 40, softDrops = true, wasted = [], ...fields }) {
  const setup = readReplay({ version: 1, mode: 'sprint', seed: 1, inputs: [], endMs: 0, ...fields });
  const game = new Game(setup);
  const inputs = [];
  let ms = 0;
  const play = (input) => {
    ms += gapMs;
    inputs.push([ms, input]);
    game.play(ms, input);
  };
  game.advanceTo(0);
  while (game.active && game.scorecard.pieces < pieces) {
    const taps = [
      ...wasted,
      ...choosePlacement(game.field, game.active.piece).taps,
      ...(softDrops ? ['softDrop'] : []),
    ];
    for (const input of taps.flatMap((tap) => (tap.endsWith('cw') ? [tap] : [`+${tap}`, `-${tap}`]))) play(input);
    play('hardDrop');
  }
  return { ...setup, inputs, endMs: ms };
}
