import { useEffect } from 'preact/hooks';
import { PULSE_MS, roomPath } from '../../../../api/versus.ts';
import type { RoomView } from '../../../../tetris/versus/protocol.ts';
import { call } from '../../../api.ts';
import { Empty, ErrorLine } from '../../../components/states.tsx';
import { inLanguage } from '../../../language.ts';
import { useAction } from '../../../use-request.ts';
import { useRouteOnAnswer } from '../../../use-route-on-answer.ts';

const askForMatch = (waitingIn?: string) => call('POST /versus/quick-match', { body: { waitingIn } });

/** Alone in a new quick room, it keeps asking for an opponent. After a match there, it does so when told to. */
export function QuickSearch({ code, room }: { code: string; room: RoomView }) {
  const text = inLanguage('versus/room');
  const route = useRouteOnAnswer();
  const { error, run } = useAction();
  const searching = room.seats.length < 2 && room.matchId === null;

  useEffect(() => {
    if (!searching) return;
    let wanted = true;
    const timer = setInterval(async () => {
      const answer = await askForMatch(code);
      if (wanted && answer.ok && answer.value.code !== code) route(roomPath(answer.value.code), true);
    }, PULSE_MS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [searching]);

  if (searching) return <Empty>{text.searching}</Empty>;
  if (room.matchId === null) return null;
  return (
    <>
      <button type="button" onClick={() => run(askForMatch, (found) => route(roomPath(found.code), true))}>
        {text.findAnother}
      </button>
      <ErrorLine error={error} />
    </>
  );
}
