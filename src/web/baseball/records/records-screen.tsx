import './records.css';
import { useLocation } from 'preact-iso/router';
import type { FinishedGame } from '../../../baseball/game.ts';
import { marksOf } from '../../../messages/baseball.ts';
import { formatSkill } from '../../../messages/baseball-review.ts';
import { formatMinute } from '../../../messages/format.ts';
import { Empty, Loaded } from '../../components/states.tsx';
import { inLanguage, language } from '../../language.ts';
import { useView } from '../requests.ts';
import { Screen } from '../screen.tsx';

/** Whatever sets a game apart from a classic win. */
export function GameTags({ game }: { game: FinishedGame }) {
  return (
    <>
      {marksOf(game, language.value).map((mark) => (
        <span key={mark} class="tag">
          {mark}
        </span>
      ))}
    </>
  );
}

function GameTable({ games }: { games: FinishedGame[] }) {
  const [text, review] = [inLanguage('baseball/records'), inLanguage('baseball/review')];
  return (
    <table class="baseball-games">
      <thead>
        <tr>
          <th>{text.id}</th>
          <th>{text.started}</th>
          <th class="wide-only">{text.ended}</th>
          <th class="number">{review.tries}</th>
          <th class="number">{review.skill}</th>
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <tr key={game.id}>
            <td>
              <a class="pixel" href={`/baseball/records/${game.id}`} aria-label={`${text.id} ${game.id}`}>
                {game.id}
              </a>
            </td>
            <td>
              <div class="row">
                {formatMinute(game.startedAt)}
                <GameTags game={game} />
              </div>
            </td>
            <td class="wide-only">{formatMinute(game.endedAt)}</td>
            <td class="number">{game.guesses.length}</td>
            <td class="number muted">{game.skill === null ? '–' : formatSkill(game.skill)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Records() {
  const text = inLanguage('baseball/records');
  const { query } = useLocation();
  const { before, ...filter } = query;
  const pageBefore = (id?: number) =>
    `/baseball/records?${new URLSearchParams({ ...filter, ...(id && { before: `${id}` }) })}`;
  return (
    <Loaded from={useView('GET /baseball/games', { query })}>
      {({ games, more }) => (
        <section class="panel stack">
          {filter.tries && (
            <div class="row spread">
              <h2>{text.wonIn(Number(filter.tries))}</h2>
              <a href="/baseball/records">{text.all}</a>
            </div>
          )}
          {games.length > 0 ? <GameTable games={games} /> : <Empty>{text.noGames}</Empty>}
          {(before || more) && (
            <div class="row spread">
              <span>{before && <a href={pageBefore()}>{text.newest}</a>}</span>
              {more && <a href={pageBefore(games.at(-1)?.id)}>{text.older}</a>}
            </div>
          )}
        </section>
      )}
    </Loaded>
  );
}

export function RecordsScreen() {
  return (
    <Screen title={inLanguage('baseball/records').records}>
      <Records />
    </Screen>
  );
}
