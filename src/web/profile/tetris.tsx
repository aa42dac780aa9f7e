import '../tetris/records/records.css';
import type { GameView } from '../../api/tetris.ts';
import type { PlayerProfile } from '../../api/views/profile.ts';
import { formatResult } from '../../messages/tetris.ts';
import { LEADERBOARD_NAMES } from '../../tetris/ranking.ts';
import { call } from '../api.ts';
import { Loaded } from '../components/states.tsx';
import { inLanguage } from '../language.ts';
import { player } from '../session.ts';
import { ImportList } from '../tetris/import/import-list.tsx';
import { IMPORT_PATH } from '../tetris/import/paths.ts';
import { FiguresAndHistory } from '../tetris/records/figures-and-history.tsx';
import { replayPath } from '../tetris/records/paths.ts';
import { Progress } from '../tetris/records/progress.tsx';
import { useLoading } from '../use-request.ts';
import { OwnWeaknesses } from './weaknesses.tsx';

function Bests({ bests }: { bests: GameView[] }) {
  return (
    <section class="bests" aria-label={inLanguage('tetris/records').bests}>
      {LEADERBOARD_NAMES.map((board) => {
        const best = bests.find((game) => game.board === board);
        return (
          best && (
            <a key={board} class="panel" href={replayPath(best.id)}>
              <span class="muted small">{inLanguage('tetris/common').boards[board]}</span>
              <strong class="pixel">{formatResult(best)}</strong>
            </a>
          )
        );
      })}
    </section>
  );
}

function Games({ id }: { id: string }) {
  const isOwn = id === player.value?.id;
  return (
    <>
      {isOwn && <OwnWeaknesses />}
      <FiguresAndHistory playerId={id} />
      {isOwn && <ImportList />}
    </>
  );
}

/** Before a player's first game, one invitation stands for all the panels that would be empty. */
function GamesIfAny({ id }: { id: string }) {
  const loading = useLoading(id, () => call('GET /tetris/players/:id/history', { params: { id }, query: {} }));
  const invitation = (
    <div class="state">
      <p>{inLanguage('tetris/records').noGames}</p>
      {id === player.value?.id && (
        <div class="row">
          <a class="button primary" href="/tetris">
            {inLanguage('tetris/records').playFirst}
          </a>
          <a class="button" href={IMPORT_PATH}>
            {inLanguage('tetris/import').title}
          </a>
        </div>
      )}
    </div>
  );
  return <Loaded from={loading}>{({ entries }) => (entries.length > 0 ? <Games id={id} /> : invitation)}</Loaded>;
}

export function Tetris({ player: { id }, streaks }: PlayerProfile) {
  const loading = useLoading(id, () => call('GET /tetris/players/:id', { params: { id } }));
  return (
    <>
      <div class="row spread profile-heading">
        <h2>{inLanguage('tetris/common').tetris}</h2>
        {streaks.tetris > 0 && (
          <p class="muted small">{inLanguage('seasons').streak(inLanguage('tetris/daily').title, streaks.tetris)}</p>
        )}
      </div>
      <Loaded from={loading}>
        {({ bests }) => (
          <>
            {bests.length > 0 && <Bests bests={bests} />}
            {bests[0]?.board && <Progress playerId={id} firstBoard={bests[0].board} />}
            {bests.length > 0 ? <Games id={id} /> : <GamesIfAny id={id} />}
          </>
        )}
      </Loaded>
    </>
  );
}
