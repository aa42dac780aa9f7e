import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PairingView, TournamentView } from '../../../api/tournaments.ts';
import { RoomClient } from '../../tetris/online/room/room-client.ts';
import { Overlay, Pips } from '../../tetris/online/room/seat-marks.tsx';
import { CalmFieldView } from '../../tetris/tetrion/field-view.tsx';
import { Tetrion } from '../../tetris/tetrion/tetrion.tsx';
import { useFrames } from '../../tetris/use-frames.ts';
import { nameOfSide } from '../names.ts';

const RETRY_MS = 3000;

/** A screen's connection to a room. Nobody stands at a projector to try again after a refusal, so it does. */
function useScreenIn(room: string): RoomClient {
  const [tries, setTries] = useState(0);
  const client = useMemo(() => new RoomClient(room, 'screen'), [tries]);
  useEffect(() => client.begin(), [client]);
  const { name } = client.connection.state.value;
  useEffect(() => {
    if (name !== 'refused' && name !== 'dismissed') return;
    const timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return client;
}

interface LiveMatchProps {
  tournament: TournamentView;
  pairing: PairingView;
  room: string;
  /** There is room for the previews and the figures. */
  framed: boolean;
}

export function LiveMatch({ tournament, pairing, room, framed }: LiveMatchProps) {
  const client = useScreenIn(room);
  const [shown, match] = [client.shown.value, client.match.value];
  useLayoutEffect(() => {
    for (const scene of shown?.scenes ?? []) scene.muted = true;
  }, [shown]);
  useFrames((time) => client.running && client.shown.peek()?.show(time));
  const Field = framed ? Tetrion : CalmFieldView;
  return (
    <div class="wall-match">
      {pairing.sides.map((side, index) => {
        const [seat, scene] = [match?.seats[index], shown?.scenes[index]];
        return (
          <div key={index} class="wall-seat">
            {shown && scene && seat ? (
              <Field key={`${shown.matchId} ${shown.round}`} scene={scene}>
                <Overlay shown={shown} index={index} seat={seat} />
              </Field>
            ) : (
              <div />
            )}
            <div class="wall-name">
              <strong>{seat?.name ?? nameOfSide(tournament, side)}</strong>
              <Pips wins={seat?.wins ?? 0} firstTo={tournament.firstTo} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
