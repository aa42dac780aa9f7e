import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { type OpenRoomView, roomPath } from '../../../api/versus.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import { versusMessages } from '../../../messages/versus.ts';
import { call } from '../../api.ts';
import { Page } from '../../components/page.tsx';
import { Empty, ErrorLine, Loaded } from '../../components/states.tsx';
import { useFocus, walkWithArrows } from '../../components/use-focus.ts';
import { inLanguage } from '../../language.ts';
import { useAction, useLoading } from '../../use-request.ts';
import { nameOf } from './names.ts';
import { Ladder } from './records/ladder.tsx';
import { MatchList } from './records/match-list.tsx';

const REFRESH_MS = 4000;

function OpenRoom({ room: { code, playing, seats } }: { room: OpenRoomView }) {
  const text = inLanguage(versusMessages);
  return (
    <li class="row">
      <span class="name grow">
        {seats.map(nameOf).join(', ')} {playing && <span class="tag">{text.inMatch}</span>}
      </span>
      {!playing && (
        <a class="button compact" href={roomPath(code)}>
          {text.join}
        </a>
      )}
      <a class="button compact" href={`${roomPath(code)}?watch`}>
        {text.watch}
      </a>
    </li>
  );
}

function OpenRooms() {
  const text = inLanguage(versusMessages);
  const loading = useLoading('rooms', () => call<{ rooms: OpenRoomView[] }>('GET', '/versus/rooms'));
  useEffect(() => {
    const timer = setInterval(() => document.hidden || loading.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section class="panel stack">
      <h2>{text.openRooms}</h2>
      <Loaded from={loading}>
        {({ rooms }) =>
          rooms.length === 0 ? (
            <Empty>{text.noRooms}</Empty>
          ) : (
            <ul class="lines">
              {rooms.map((room) => (
                <OpenRoom key={room.code} room={room} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}

export function Hub() {
  const text = inLanguage(versusMessages);
  const { route } = useLocation();
  const { error, run } = useAction();
  const enterBy = (path: string) => () =>
    run(
      () => call<{ code: string }>('POST', path),
      ({ code }) => route(roomPath(code)),
    );
  return (
    <Page title={inLanguage(playMessages).online}>
      <div class="columns">
        <div class="stack">
          <nav class="stack" aria-label={inLanguage(playMessages).online} onKeyDown={walkWithArrows}>
            <button
              type="button"
              class="way-in quick"
              ref={useFocus<HTMLButtonElement>()}
              onClick={enterBy('/versus/quick-match')}
            >
              <strong class="pixel">{text.quickMatch}</strong>
              <span class="muted">{text.aboutQuickMatch}</span>
            </button>
            <button type="button" class="way-in" onClick={enterBy('/versus/rooms')}>
              <strong class="pixel">{text.newRoom}</strong>
              <span class="muted">{text.aboutNewRoom}</span>
            </button>
          </nav>
          <ErrorLine error={error} />
          <OpenRooms />
        </div>
        <div class="stack">
          <Ladder />
          <MatchList />
        </div>
      </div>
    </Page>
  );
}
