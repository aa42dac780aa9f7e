import { useMemo } from 'preact/hooks';
import { formatCount, formatDuration } from '../../../messages/format.ts';
import { tetrisMessages } from '../../../messages/tetris.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import type { Lock } from '../../../tetris/events.ts';
import { formatReplay, type Replay } from '../../../tetris/replay.ts';
import { simulate } from '../../../tetris/simulate.ts';
import { download } from '../../download.ts';
import { inLanguage } from '../../language.ts';
import { KeyHint } from '../input/key-hint.tsx';
import { Dialog } from './dialog.tsx';

export function Results({ replay, retry }: { replay: Replay; retry(): void }) {
  const words = inLanguage(tetrisMessages);
  const text = inLanguage(playMessages);
  const { end, timeMs, score, level, lines, locks } = useMemo(() => simulate(replay), []);
  const { mode } = replay;
  const count = (matches: (lock: Lock) => boolean) => locks.filter(matches).length;

  const timed = mode === 'sprint' && end === 'finished';
  const time = [words.time, formatDuration(timeMs)];
  const points = [words.score, formatCount(score)];
  const [headlineLabel, headline] = timed ? time : points;
  const figures = [
    timed ? points : time,
    [words.lines, lines],
    [words.level, level],
    [words.pieces, locks.length],
    [text.lineClears[4], count((lock) => lock.lines === 4)],
    [text.spins.full, count((lock) => lock.spin !== 'none')],
    [text.backToBack, count((lock) => lock.backToBack)],
    [text.maxCombo, locks.reduce((best, { combo }) => Math.max(best, combo ?? 0), 0)],
    [text.perfectClear, count((lock) => lock.perfectClear)],
  ];
  const finish = mode === 'ultra' ? text.timeUp : text.cleared;
  const save = () => download(`oraksil-${mode}-${replay.seed}.json`, formatReplay(replay), 'application/json');

  return (
    <Dialog title={`${words.modes[mode]} · ${end === 'finished' ? finish : text.gameOver}`}>
      {end !== 'finished' && <p class="muted small">{words.endings[end]}</p>}
      <p class="headline pixel">
        <span class="unseen">{headlineLabel}</span>
        {headline}
      </p>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <button type="button" class="primary" onClick={retry}>
        {text.retry} <KeyHint action="retry" />
      </button>
      <div class="row">
        <button type="button" class="grow" onClick={save}>
          {text.saveReplay}
        </button>
        <a class="button grow" href="/tetris">
          {text.toMenu}
        </a>
      </div>
    </Dialog>
  );
}
