import './attract.css';
import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { Game } from '../../../tetris/game.ts';
import { BOT_HANDLING } from '../../../tetris/search/bot/keys.ts';
import { BotPlayer } from '../../../tetris/search/bot/player.ts';
import { HEIGHT, WIDTH } from '../../../tetris/search/placements/board.ts';
import { versusSetup } from '../../../tetris/versus/setup.ts';
import { drawStack, ROWS_ABOVE } from '../canvas/draw-field.ts';
import { randomSeed } from '../random.ts';
import { useGrid } from '../tetrion/use-grid.ts';
import { useFrames } from '../use-frames.ts';
import type { BotWorker } from './bot-worker.ts';
import { useBotWorker } from './use-bot-worker.ts';

/** These are played unseen, so that it opens on a stack; and that stack is all that reduced motion shows. */
const OPENING_PIECES = 18;
/** In pieces. A game is recorded as it goes, and this page may stay open for days. */
const LONGEST_GAME = 2000;
/** A longer gap between frames means that the tab was hidden, and isn't made up for. */
const LONGEST_FRAME_MS = 100;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

class Demonstration {
  /** Changes when there is something new to draw. Empty until the opening is over. */
  readonly picture = signal('');
  player: BotPlayer;
  private ms = 0;
  private lastFrame = 0;

  constructor(private readonly worker: BotWorker) {
    this.player = this.newPlayer();
  }

  tick(time: number): void {
    if (this.player.game.ending || this.player.game.scorecard.pieces > LONGEST_GAME) this.player = this.newPlayer();
    const { game } = this.player;
    const elapsed = Math.min(time - this.lastFrame, LONGEST_FRAME_MS);
    this.lastFrame = time;
    if (game.scorecard.pieces < OPENING_PIECES) {
      this.player.advanceTo(Number.POSITIVE_INFINITY);
      this.ms = game.ms;
      return;
    }
    if (!reducedMotion.matches) {
      this.ms += elapsed;
      this.player.advanceTo(Math.floor(this.ms));
    }
    this.picture.value = `${game.scorecard.pieces} ${game.active?.cells()}`;
  }

  private newPlayer(): BotPlayer {
    const game = new Game({ ...versusSetup(randomSeed(), BOT_HANDLING), mode: 'practice' });
    return new BotPlayer(game, 'hard', (turn) => this.worker.run('planTurn', turn));
  }
}

/** The bot plays behind the page, as a cabinet does while it waits for a coin. */
export function Attract({ inMargin }: { inMargin: boolean }) {
  const worker = useBotWorker();
  const demonstration = useMemo(() => new Demonstration(worker), []);
  useFrames((time) => demonstration.tick(time));
  const { space, canvas } = useGrid(WIDTH, HEIGHT + ROWS_ABOVE, (grid) => {
    const { picture, player } = demonstration;
    if (!picture.value) return;
    grid.clear();
    const { field, active } = player.game;
    drawStack(grid, field);
    if (active) for (const [x, y] of active.cells()) grid.block(active.piece, x, y);
  });
  return (
    <div class={inMargin ? 'attract in-margin' : 'attract'} ref={space} aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
