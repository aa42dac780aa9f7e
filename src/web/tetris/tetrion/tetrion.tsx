import './tetrion.css';
import type { ComponentChildren } from 'preact';
import { ROWS_ABOVE } from '../canvas/draw-field.ts';
import { Callouts } from './callouts.tsx';
import { FieldView } from './field-view.tsx';
import { Gauges } from './gauges.tsx';
import { HoldBox, Previews } from './piece-box.tsx';
import type { Scene } from './scene.ts';

/** The field with all that frames it, filling its parent. `children` lie over the field. Give each scene its own `key`. */
export function Tetrion({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const { width, height } = scene.frame.peek().game.field;
  return (
    <div class="tetrion-space">
      <div class="tetrion" style={{ '--columns': width, '--rows': height + ROWS_ABOVE }}>
        <div class="wing left">
          <HoldBox scene={scene} />
          <Callouts scene={scene} />
          <dl class="gauges">
            <Gauges scene={scene} />
          </dl>
        </div>
        <FieldView scene={scene}>{children}</FieldView>
        <div class="wing">
          <Previews scene={scene} />
        </div>
      </div>
    </div>
  );
}
