import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { ShownGame } from '../../../tetris/shown-game.ts';
import { inLanguage } from '../../language.ts';
import { ROWS_ABOVE } from '../canvas/draw-field.ts';
import { FieldPainter } from '../canvas/field-painter.ts';
import { preferences } from '../settings/stored.ts';
import { isInDanger } from './feedback.ts';
import { GarbageMeter } from './garbage-meter.tsx';
import type { Scene } from './scene.ts';
import { useGrid } from './use-grid.ts';
import { useWatch } from './use-live.tsx';

const pieceOf = ({ active }: ShownGame) => active?.piece;

interface FieldViewProps {
  scene: Scene;
  calm?: boolean;
  /** They lie over the field. */
  children?: ComponentChildren;
}

export function FieldView({ scene, calm = false, children }: FieldViewProps) {
  scene.effects.calm = calm;
  const { width, height } = scene.game.field;
  const frame = useRef<HTMLDivElement>(null);
  const painter = useRef<FieldPainter>(null);
  const paint = () => painter.current?.paint(scene.concealed.peek() ? undefined : scene.game);
  const { space, canvas } = useGrid(width, height + ROWS_ABOVE, (grid) => {
    painter.current = new FieldPainter(grid, height, preferences.value.display.ghost);
    paint();
  });
  useWatch(scene, 'picture', () => scene.time, paint);
  useWatch(scene, 'picture', pieceOf, (piece) =>
    piece ? canvas.current?.setAttribute('data-piece', piece) : canvas.current?.removeAttribute('data-piece'),
  );
  useWatch(scene, 'gauges', isInDanger, (danger) => frame.current?.setAttribute('data-danger', `${danger}`));
  return (
    <div class="field-space" ref={space}>
      <div class="field" ref={frame} data-effects={preferences.value.display.effects && !calm}>
        <canvas ref={canvas} role="img" aria-label={inLanguage('tetris/play').field} />
        <div class="effects" ref={scene.effects.attach} aria-hidden="true" />
        <div class="field-overlay">
          {scene.game.mode.allows.includes('attacks') && <GarbageMeter scene={scene} />}
          {children}
        </div>
      </div>
    </div>
  );
}

/** For one of many fields. It moves only for a feat. */
export const CalmFieldView = (props: FieldViewProps) => <FieldView {...props} calm />;
