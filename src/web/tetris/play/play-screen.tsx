import './play.css';
import { useState } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { tetrisMessages } from '../../../messages/tetris.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import { settingsMessages } from '../../../messages/tetris-settings.ts';
import type { Mode } from '../../../tetris/options.ts';
import { NotFound } from '../../components/dead-ends.tsx';
import { useTitle } from '../../components/page.tsx';
import { inLanguage } from '../../language.ts';
import { KeyHint } from '../input/key-hint.tsx';
import { AfterNotice } from '../menu/notice.tsx';
import { setupOf } from '../settings/preferences.ts';
import { preferences } from '../settings/stored.ts';
import { Tetrion } from '../tetrion/tetrion.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Results } from './results.tsx';
import { useRound } from './use-round.ts';

const PLAYABLE = ['marathon', 'sprint', 'ultra'] as const;

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

function Play({ mode, retry }: { mode: Mode; retry(): void }) {
  const title = inLanguage(tetrisMessages).modes[mode];
  const [setup] = useState(() => setupOf(preferences.peek(), mode, randomSeed()));
  const { round, scene } = useRound(setup, retry);
  const phase = round.phase.value;
  const count = round.count.value;
  useTitle(title);
  return (
    <main class="play" data-phase={phase}>
      <div class="play-bar" inert={phase === 'paused' || phase === 'over'}>
        <h1>{title}</h1>
        <button type="button" class="compact" onClick={(event) => round.pause(event.timeStamp)}>
          {inLanguage(settingsMessages).actions.pause} <KeyHint action="pause" />
        </button>
      </div>
      <Tetrion scene={scene}>
        {phase === 'counting' && (
          <span class="count" key={count} role="timer">
            {count}
          </span>
        )}
        {phase === 'playing' && <span class="count go">{inLanguage(playMessages).go}</span>}
      </Tetrion>
      {phase === 'paused' && <PauseMenu resume={() => round.resume(performance.now())} retry={retry} />}
      {phase === 'over' && <Results replay={round.live.replay()} retry={retry} />}
    </main>
  );
}

export function PlayScreen() {
  const { params } = useRoute();
  const mode = PLAYABLE.find((playable) => playable === params.mode);
  const [attempt, setAttempt] = useState(0);
  if (!mode) return <NotFound />;
  return (
    <AfterNotice>
      <Play key={`${mode} ${attempt}`} mode={mode} retry={() => setAttempt((count) => count + 1)} />
    </AfterNotice>
  );
}
