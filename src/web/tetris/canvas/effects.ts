import type { Cell, Piece } from '../../../tetris/pieces.ts';
import { colourOf } from './blocks.ts';
import type { Grid } from './grid.ts';

interface Effect {
  since: number;
  ms: number;
  /** `progress` runs from 0 to 1. */
  draw(grid: Grid, progress: number): void;
}

/** Short flashes that tell what happened. They are drawn over the game, and never hold it up. */
export class Effects {
  private running: Effect[] = [];

  get busy(): boolean {
    return this.running.length > 0;
  }

  clear(): void {
    this.running = [];
  }

  draw(grid: Grid, now: number): void {
    this.running = this.running.filter(({ since, ms }) => now - since < ms);
    for (const { since, ms, draw } of this.running) draw(grid, Math.max(0, now - since) / ms);
  }

  /** `cells` are where the piece landed. */
  dropTrail(piece: Piece, cells: readonly Cell[], rows: number): void {
    const tops = cells.filter(([x, y]) => !cells.some(([otherX, otherY]) => otherX === x && otherY > y));
    this.add(160, (grid, progress) => {
      for (const [x, y] of tops)
        grid.rectangle(colourOf(piece), 0.2 * (1 - progress), x, y + 1, 1, rows * (1 - progress));
    });
  }

  lockFlash(cells: readonly Cell[]): void {
    this.add(140, (grid, progress) => {
      for (const [x, y] of cells) grid.rectangle('#fff', 0.55 * (1 - progress), x, y);
    });
  }

  lineBurst(rows: readonly number[], piece: Piece): void {
    this.add(220, (grid, progress) => {
      for (const y of rows)
        grid.rectangle('#fff', 0.8 * (1 - progress), 0, y + progress / 2, grid.columns, 1 - progress);
    });
    const sparks = rows.flatMap((y) =>
      Array.from({ length: 10 }, () => ({
        across: Math.random(),
        y,
        dx: Math.random() * 4 - 2,
        dy: Math.random() * 4 + 1,
      })),
    );
    this.add(450, (grid, progress) => {
      for (const { across, y, dx, dy } of sparks) {
        const x = across * grid.columns + dx * progress;
        grid.rectangle(colourOf(piece), 1 - progress, x, y + (dy - 4 * progress) * progress, 0.22, 0.22);
      }
    });
  }

  private add(ms: number, draw: Effect['draw']): void {
    this.running.push({ since: performance.now(), ms, draw });
  }
}
