import type { Block } from '../../../tetris/field.ts';
import { PIECES } from '../../../tetris/pieces.ts';
import type { ShownGame } from '../../../tetris/shown-game.ts';
import { MICROS_PER_MS, NEVER } from '../../../tetris/time.ts';
import { spriteOf } from './blocks.ts';
import { drawWell, ghostSprite, WELL_COLOUR } from './draw-field.ts';
import type { Grid } from './grid.ts';

const BLOCKS: readonly Block[] = [...PIECES, 'G'];

/** A piece pales in this many steps as its lock delay runs out. They are the shades from 0 up; two more follow them. */
const PALEST = 8;
const GHOST = PALEST + 1;
const GREYED = PALEST + 2;
const SHADES = 16;

/** A cell's look is a block and a shade in one number. */
const EMPTY = 0;
const lookOf = (block: Block, shade: number) => (BLOCKS.indexOf(block) + 1) * SHADES + shade;

function palenessOf({ lockTimer, now, setup }: ShownGame): number {
  if (lockTimer.dueAt === NEVER) return 0;
  const spent = 1 - (lockTimer.dueAt - now) / (setup.rules.lockDelay * MICROS_PER_MS);
  return Math.max(0, Math.min(PALEST, Math.floor(spent * PALEST)));
}

/** Keeps a canvas like a game by painting only the cells that differ. A move is a few cells, and most frames are none. */
export class FieldPainter {
  private painted: Uint8Array;
  private wanted: Uint8Array;
  private game: ShownGame | undefined;
  /** All that the picture of one game depends on, as it was last painted. */
  private state = '';
  /** For each of `BLOCKS`. */
  private readonly sprites: { solid: CanvasPattern; ghost: CanvasPattern }[];

  constructor(
    private readonly grid: Grid,
    private readonly wellRows: number,
    private readonly ghost: boolean,
  ) {
    this.painted = new Uint8Array(grid.columns * grid.rows);
    this.wanted = new Uint8Array(this.painted.length);
    this.sprites = BLOCKS.map((block) => ({
      solid: spriteOf(block, grid.size, grid.patterns),
      ghost: ghostSprite(grid, block),
    }));
    grid.clear();
    drawWell(grid, wellRows);
  }

  /** With no game, the well is empty. */
  paint(game: ShownGame | undefined): void {
    const active = game?.active;
    const place = active && `${active.piece}${active.facing} ${active.x} ${active.y} ${palenessOf(game)}`;
    const state = `${game?.scorecard.pieces} ${game?.ending} ${place}`;
    if (game === this.game && state === this.state) return;
    this.game = game;
    this.state = state;

    const { painted, wanted } = this;
    wanted.fill(EMPTY);
    if (game) this.wantStack(game);
    if (game) this.wantPiece(game);
    for (let at = 0; at < wanted.length; at++) if (wanted[at] !== painted[at]) this.paintCell(at);
    this.painted = wanted;
    this.wanted = painted;
  }

  private want(x: number, y: number, look: number): void {
    if (y < this.grid.rows) this.wanted[y * this.grid.columns + x] = look;
  }

  private wantStack({ field, ending }: ShownGame): void {
    const lost = ending !== null && ending !== 'finished';
    for (let y = 0; y < field.stackHeight; y++) {
      for (let x = 0; x < field.width; x++) {
        const block = field.blockAt(x, y);
        if (block) this.want(x, y, lost ? lookOf('G', GREYED) : lookOf(block, 0));
      }
    }
  }

  private wantPiece(game: ShownGame): void {
    const { active, field } = game;
    if (!active) return;
    const cells = active.cells();
    const room = this.ghost ? active.room(field) : 0;
    for (const cell of cells) this.want(cell[0], cell[1] - room, lookOf(active.piece, GHOST));
    for (const cell of cells) this.want(cell[0], cell[1], lookOf(active.piece, palenessOf(game)));
  }

  private paintCell(at: number): void {
    const { grid } = this;
    const x = at % grid.columns;
    const y = Math.floor(at / grid.columns);
    const look = this.wanted[at] ?? EMPTY;
    const sprites = look === EMPTY ? undefined : this.sprites[Math.floor(look / SHADES) - 1];
    const shade = look % SHADES;
    const covers = sprites && shade <= PALEST;
    if (!covers && this.painted[at] !== EMPTY) {
      if (y < this.wellRows) grid.tint(WELL_COLOUR, 1, x, y);
      else grid.erase(x, y);
    }
    if (!sprites) return;
    grid.rectangle(shade === GHOST ? sprites.ghost : sprites.solid, shade === GREYED ? 0.7 : 1, x, y, 1, 1);
    if (covers && shade > 0) grid.tint('#fff', (0.45 * shade) / PALEST, x, y);
  }
}
