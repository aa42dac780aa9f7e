import './arena.css';
import type { ComponentChildren } from 'preact';
import { FieldView } from '../tetrion/field-view.tsx';
import type { Scene } from '../tetrion/scene.ts';
import { Tetrion } from '../tetrion/tetrion.tsx';

export interface LaneView {
  scene: Scene;
  name: string;
  /** Stands beside the name. */
  badge: ComponentChildren;
  /** Lies over the field. */
  overlay?: ComponentChildren;
}

function Lane({ lane: { scene, name, badge, overlay }, framed }: { lane: LaneView; framed: boolean }) {
  const Field = framed ? Tetrion : FieldView;
  return (
    <div class="lane">
      <Field scene={scene}>{overlay}</Field>
      <div class="nameplate">
        <strong>{name}</strong>
        {badge}
      </div>
    </div>
  );
}

/** Every seat's field. The player's `own`, when there is one, is the largest. Give each round its own `key`. */
export function Arena({ lanes, own = -1 }: { lanes: readonly LaneView[]; own?: number }) {
  const ownLane = lanes[own];
  const others = lanes.length - (ownLane ? 1 : 0);
  return (
    <div class="arena" data-playing={ownLane !== undefined}>
      {ownLane && <Lane lane={ownLane} framed />}
      <div class="rivals" style={{ '--count': others, '--across': others > 4 ? Math.ceil(others / 2) : others }}>
        {lanes.map((lane, seat) => seat !== own && <Lane key={seat} lane={lane} framed={lanes.length === 2} />)}
      </div>
    </div>
  );
}
