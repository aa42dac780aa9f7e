import './arena.css';
import type { ComponentChildren } from 'preact';
import { FIGURES } from '../../../tetris/figures.ts';
import { LiveFigure } from '../figures/live-figure.tsx';
import { CalmFieldView } from '../tetrion/field-view.tsx';
import type { Scene } from '../tetrion/scene.ts';
import { Tetrion } from '../tetrion/tetrion.tsx';
import { ShareTag } from './tags.tsx';

export interface ShownSeat {
  scene: Scene;
  name: string;
  /** The percentage of its attack that it sends. */
  share?: number;
  /** Stands beside the name. */
  badge: ComponentChildren;
  /** Lies over the field. */
  overlay?: ComponentChildren;
}

/** For a field that has no room for gauges. */
function Pace({ scene }: { scene: Scene }) {
  return (
    <p class="seat-figures">
      {(['apm', 'pps', 'vs'] as const).map((name) => (
        <span key={name}>
          <LiveFigure scene={scene} name={name} /> <span class="muted">{FIGURES[name].short}</span>
        </span>
      ))}
    </p>
  );
}

function Seat({ seat: { scene, name, share, badge, overlay }, framed }: { seat: ShownSeat; framed: boolean }) {
  const Field = framed ? Tetrion : CalmFieldView;
  return (
    <div class="arena-seat">
      <Field scene={scene}>{overlay}</Field>
      <div class="nameplate">
        <strong>{name}</strong>
        {share && <ShareTag share={share} />}
        {badge}
        {!framed && <Pace scene={scene} />}
      </div>
    </div>
  );
}

/** Every seat's field. The player's `own`, when there is one, is the largest. Give each round its own `key`. */
export function Arena({ seats, own = -1 }: { seats: readonly ShownSeat[]; own?: number }) {
  const ownSeat = seats[own];
  const others = seats.length - (ownSeat ? 1 : 0);
  return (
    <div class="arena" data-playing={ownSeat !== undefined}>
      {ownSeat && <Seat seat={ownSeat} framed />}
      <div class="rivals" style={{ '--count': others, '--across': others > 4 ? Math.ceil(others / 2) : others }}>
        {seats.map((seat, index) => index !== own && <Seat key={index} seat={seat} framed={seats.length === 2} />)}
      </div>
    </div>
  );
}
