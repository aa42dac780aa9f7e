import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { tetrisMessages } from '../../../messages/tetris.ts';
import { recordMessages } from '../../../messages/tetris-records.ts';
import { type Mode, SPRINT_LINES } from '../../../tetris/options.ts';
import { NotFound } from '../../components/dead-ends.tsx';
import { inLanguage } from '../../language.ts';
import { TouchPad } from '../input/touch-pad.tsx';
import { AfterNotice } from '../menu/notice.tsx';
import { bestSplits, refreshBests } from '../records/bests.ts';
import { fetchAhead } from '../records/tickets.ts';
import { preferences } from '../settings/stored.ts';
import { Tetrion } from '../tetrion/tetrion.tsx';
import { Attempt } from './attempt.ts';
import { PaceGauge, PaceLine } from './pace.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Count, PauseButton, PlayFrame } from './play-frame.tsx';
import { Results } from './results.tsx';
import { useRound } from './use-round.ts';

const PLAYABLE = ['marathon', 'sprint', 'ultra'] as const;

/** The longest that a visit's first game waits for its ticket. */
const FIRST_TICKET_MS = 1500;

function useHandingIn(attempt: Attempt): void {
  useLayoutEffect(() => {
    const handIn = () => attempt.handIn();
    addEventListener('pagehide', handIn);
    attempt.delivery.subscribe(
      (delivery) => delivery?.state === 'saved' && delivery.saved.personalBest && refreshBests(),
    );
    return () => {
      removeEventListener('pagehide', handIn);
      handIn();
    };
  }, [attempt]);
}

function Play({ mode }: { mode: Mode }) {
  const [attempt, setAttempt] = useState(() => new Attempt(mode));
  const { round } = attempt;
  const retry = () => setAttempt(new Attempt(mode, preferences.value.display.retryCount));
  const { scene, controls } = useRound(round, { retry, pausable: true });
  useHandingIn(attempt);

  const phase = round.phase.value;
  // Fixed once the count is over, so that a new best isn't compared with itself.
  const splits = useMemo(() => (mode === 'sprint' ? bestSplits.peek() : []), [attempt, phase === 'counting']);
  const paced = splits.length > 0;
  const bar = (
    <>
      {!attempt.ranked && <span class="tag">{inLanguage(recordMessages).unranked}</span>}
      <PauseButton round={round} />
    </>
  );
  return (
    <PlayFrame title={inLanguage(tetrisMessages).modes[mode]} phase={phase} bar={bar}>
      <Tetrion key={attempt.id} scene={scene} gauges={paced && <PaceGauge scene={scene} splits={splits} />}>
        {paced && <PaceLine scene={scene} splits={splits} />}
        <Count round={round} />
      </Tetrion>
      <TouchPad controls={controls} flips={round.live.game.setup.rules.rotation === 'srs+'} />
      {phase === 'paused' && <PauseMenu resume={() => round.resume(performance.now())} retry={retry} />}
      {phase === 'over' && (
        <Results
          replay={round.live.replay()}
          delivery={attempt.delivery.value}
          bestMs={splits[SPRINT_LINES - 1]}
          retry={retry}
        />
      )}
    </PlayFrame>
  );
}

function PlayWhenReady({ mode }: { mode: Mode }) {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    void Promise.race([fetchAhead(), new Promise((late) => setTimeout(late, FIRST_TICKET_MS))]).then(() =>
      setReady(true),
    );
  }, []);
  return ready ? <Play mode={mode} /> : null;
}

export function PlayScreen() {
  const { params } = useRoute();
  const mode = PLAYABLE.find((playable) => playable === params.mode);
  if (!mode) return <NotFound />;
  return (
    <AfterNotice>
      <PlayWhenReady key={mode} mode={mode} />
    </AfterNotice>
  );
}
