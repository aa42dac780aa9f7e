import { type OpenRoomView, roomPath } from '../../api/versus.ts';
import { call } from '../api.ts';
import { ErrorLine } from '../components/states.tsx';
import { inLanguage } from '../language.ts';
import { isOwn, isWaiting, OpenRoom } from '../tetris/online/open-room.tsx';
import { ONLINE_PATH } from '../tetris/online/paths.ts';
import { useAction } from '../use-request.ts';
import { useRouteOnAnswer } from '../use-route-on-answer.ts';
import { Card } from './card.tsx';

const ROOMS_SHOWN = 4;

const urgencyOf = (room: OpenRoomView) => 2 * Number(isOwn(room)) + Number(isWaiting(room));

export function PlayingNow({ rooms }: { rooms: OpenRoomView[] }) {
  const [text, versus] = [inLanguage('home'), inLanguage('versus/common')];
  const route = useRouteOnAnswer();
  const { error, run } = useAction();
  const shown = rooms.toSorted((a, b) => urgencyOf(b) - urgencyOf(a)).slice(0, ROOMS_SHOWN);
  const findMatch = () =>
    run(
      () => call('POST /versus/quick-match'),
      ({ code }) => route(roomPath(code)),
    );
  return (
    <Card title={text.playingNow} more={{ href: ONLINE_PATH, label: text.allRooms(rooms.length) }}>
      {shown.length === 0 ? (
        <p class="muted small">{text.nobodyPlaying}</p>
      ) : (
        <ul class="lines">
          {shown.map((room) => (
            <OpenRoom key={room.code} room={room} />
          ))}
        </ul>
      )}
      {!rooms.some(isWaiting) && (
        <button type="button" class="compact" onClick={findMatch}>
          {versus.quickMatch}
        </button>
      )}
      <ErrorLine error={error} />
    </Card>
  );
}
