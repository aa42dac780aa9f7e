import type { MatchView } from '../../../../api/versus.ts';
import { playMessages } from '../../../../messages/tetris-play.ts';
import { roomMessages } from '../../../../messages/versus-room.ts';
import { call } from '../../../api.ts';
import { Loaded } from '../../../components/states.tsx';
import { inLanguage } from '../../../language.ts';
import { useLoading } from '../../../use-request.ts';
import { Dialog } from '../../play/dialog.tsx';
import { titleOf } from '../names.ts';
import { matchPath } from '../paths.ts';
import { Standings } from '../records/standings.tsx';
import type { Visit } from './visit.ts';

function headlineOf({ seats }: MatchView, playerId: string): string | undefined {
  const text = inLanguage(roomMessages);
  const place = seats.find(({ player }) => player?.id === playerId)?.place;
  if (place === 1) return seats.filter((seat) => seat.place === 1).length > 1 ? text.draw : text.won;
  return place === undefined ? undefined : seats.length > 2 ? text.placed(place) : text.lost;
}

/** The stored match is the result. One that the room no longer runs, and that was never stored, is void. */
export function MatchResult({ visit, matchId }: { visit: Visit; matchId: string }) {
  const text = inLanguage(roomMessages);
  const loading = useLoading(matchId, () => call<MatchView>('GET', `/versus/matches/${matchId}`));
  const isVoid = loading.response?.ok === false && loading.response.error === 'not-found';
  const seated = visit.room.value?.seats.some(({ id }) => id === visit.playerId);
  const close = () => (visit.stage.value = undefined);
  function rematch() {
    visit.ready();
    close();
  }
  return (
    <Dialog title={isVoid ? text.voidTitle : text.matchOver}>
      {isVoid ? (
        <p id="dialog-summary">{text.voidMatch}</p>
      ) : (
        <Loaded from={loading}>
          {(match) => {
            const headline = headlineOf(match, visit.playerId);
            return (
              <>
                <p id="dialog-summary" class={headline ? 'headline pixel' : 'name'}>
                  {headline ?? titleOf(match)}
                </p>
                <Standings match={match} />
              </>
            );
          }}
        </Loaded>
      )}
      {seated && (
        <button type="button" class="primary" onClick={rematch}>
          {text.rematch}
        </button>
      )}
      <div class={isVoid ? 'stack' : 'pairs'}>
        {!isVoid && (
          <a class="button" href={matchPath(matchId)}>
            {inLanguage(playMessages).watch}
          </a>
        )}
        <button type="button" class={seated ? undefined : 'primary'} onClick={close}>
          {text.toRoom}
        </button>
      </div>
    </Dialog>
  );
}
