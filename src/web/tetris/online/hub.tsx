import { roomPath } from '../../../api/versus.ts';
import { call } from '../../api.ts';
import { Page } from '../../components/page.tsx';
import { Empty, ErrorLine, Loaded } from '../../components/states.tsx';
import { useFocus, walkWithArrows } from '../../components/use-focus.ts';
import { inLanguage } from '../../language.ts';
import { useAction, useLoading } from '../../use-request.ts';
import { useRouteOnAnswer } from '../../use-route-on-answer.ts';
import { OpenRoom } from './open-room.tsx';
import { Ladder } from './records/ladder.tsx';
import { MatchList } from './records/match-list.tsx';

function OpenRooms() {
  const text = inLanguage('versus/common');
  const loading = useLoading('rooms', () => call('GET /versus/rooms'), { live: ['rooms'] });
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
  const text = inLanguage('versus/common');
  const route = useRouteOnAnswer();
  const { error, run } = useAction();
  const enterBy = (name: 'POST /versus/quick-match' | 'POST /versus/rooms') => () =>
    run(
      () => call(name),
      ({ code }) => route(roomPath(code)),
    );
  return (
    <Page title={inLanguage('tetris/play').online}>
      <div class="columns">
        <div class="stack">
          <nav class="stack" aria-label={inLanguage('tetris/play').online} onKeyDown={walkWithArrows}>
            <button
              type="button"
              class="way-in quick"
              ref={useFocus<HTMLButtonElement>()}
              onClick={enterBy('POST /versus/quick-match')}
            >
              <strong class="pixel">{text.quickMatch}</strong>
              <span class="muted">{text.aboutQuickMatch}</span>
            </button>
            <button type="button" class="way-in" onClick={enterBy('POST /versus/rooms')}>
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
