import { Field } from '../../../tetris/field.ts';
import type { Step } from '../../../tetris/search/coach/steps.ts';
import { HEIGHT, WIDTH } from '../../../tetris/search/placements/board.ts';
import { drawStack, drawWell } from '../canvas/draw-field.ts';
import { useGrid } from '../tetrion/use-grid.ts';

/** A placement, bright on its dimmed stack. Give each step its own `key`. */
export function Diagram({ step, rows, label }: { step: Step; rows: number; label: string }) {
  const { space, canvas } = useGrid(WIDTH, rows, (grid) => {
    const field = Field.parse(WIDTH, HEIGHT, step.board);
    grid.clear();
    drawWell(grid, field);
    drawStack(grid, field, true);
    for (const [x, y] of step.cells) grid.block(step.piece, x, y);
  });
  return (
    <div class="diagram" ref={space} style={{ aspectRatio: `${WIDTH} / ${rows}` }}>
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
