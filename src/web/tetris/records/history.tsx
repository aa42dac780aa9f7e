import { useState } from 'preact/hooks';
import { type GameView, HISTORY_PAGE } from '../../../api/tetris.ts';
import { tetrisMessages } from '../../../messages/tetris.ts';
import { recordMessages } from '../../../messages/tetris-records.ts';
import { call } from '../../api.ts';
import { Empty, ErrorLine, Loaded } from '../../components/states.tsx';
import { inLanguage } from '../../language.ts';
import { useAction, useLoading } from '../../use-request.ts';
import { GameTable } from './game-table.tsx';

function ModeCell({ game: { board, mode, unranked } }: { game: GameView }) {
  const words = inLanguage(tetrisMessages);
  const text = inLanguage(recordMessages);
  return (
    <td class="name">
      {board ? words.boards[board] : words.modes[mode]}{' '}
      {unranked && (
        <span class="tag" title={text.whyUnranked[unranked]}>
          {text.unranked}
        </span>
      )}
    </td>
  );
}

function Pages({ path, first }: { path: string; first: GameView[] }) {
  const text = inLanguage(recordMessages);
  const [pages, setPages] = useState([first]);
  const { error, run } = useAction();
  const last = pages.at(-1)?.[HISTORY_PAGE - 1];
  const showMore = () =>
    run(
      () => call<{ games: GameView[] }>('GET', `${path}?after=${last?.id}`),
      ({ games }) => setPages([...pages, games]),
    );
  if (first.length === 0) return <Empty>{text.noGames}</Empty>;
  return (
    <>
      <GameTable
        games={pages.flat()}
        headings={[inLanguage(tetrisMessages).mode]}
        cells={(game) => <ModeCell game={game} />}
      />
      {last && (
        <button type="button" onClick={showMore}>
          {text.more}
        </button>
      )}
      <ErrorLine error={error} />
    </>
  );
}

export function History({ playerId }: { playerId: string }) {
  const path = `/tetris/players/${playerId}/games`;
  const loading = useLoading(path, () => call<{ games: GameView[] }>('GET', path));
  return (
    <section class="panel stack">
      <h2>{inLanguage(recordMessages).history}</h2>
      <Loaded from={loading}>{({ games }) => <Pages path={path} first={games} />}</Loaded>
    </section>
  );
}
