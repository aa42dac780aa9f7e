import { useMemo } from 'preact/hooks';
import { formatLead } from '../../../messages/format.ts';
import { formatResult, isTimed, tetrisMessages } from '../../../messages/tetris.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import type { Lock } from '../../../tetris/events.ts';
import type { Replay } from '../../../tetris/replay.ts';
import { playReplay } from '../../../tetris/simulate.ts';
import { summaryOf } from '../../../tetris/summary.ts';
import { inLanguage } from '../../language.ts';
import { KeyHint } from '../input/key-hint.tsx';
import { DeliveryNote } from '../records/delivery-note.tsx';
import type { Delivery } from '../records/outbox.ts';
import { Dialog } from './dialog.tsx';
import { Figures } from './figures.tsx';
import { ReplayButtons } from './replay-buttons.tsx';

interface ResultsProps {
  replay: Replay;
  delivery: Delivery | undefined;
  /** The best Sprint's time, from before this one. */
  bestMs: number | undefined;
  retry(): void;
}

function outcomeOf(replay: Replay) {
  const locks: Lock[] = [];
  const game = playReplay(replay, { locked: (lock) => locks.push(lock) });
  return { summary: summaryOf(game), level: game.scorecard.level, locks };
}

export function Results({ replay, delivery, bestMs, retry }: ResultsProps) {
  const words = inLanguage(tetrisMessages);
  const text = inLanguage(playMessages);
  const outcome = useMemo(() => outcomeOf(replay), []);
  const { summary } = outcome;
  const { mode, end, timeMs } = summary;
  const finish = mode === 'ultra' ? text.timeUp : text.cleared;

  return (
    <Dialog title={`${words.modes[mode]} · ${end === 'finished' ? finish : text.gameOver}`}>
      {end !== 'finished' && <p class="muted small">{words.endings[end]}</p>}
      <p class="headline pixel" id="dialog-summary">
        <span class="unseen">{isTimed(summary) ? words.time : words.score} </span>
        {formatResult(summary)}
        {isTimed(summary) && bestMs !== undefined && (
          <small class={timeMs > bestMs ? 'behind' : 'ahead'}> {formatLead(timeMs - bestMs, 3)}</small>
        )}
      </p>
      <DeliveryNote delivery={delivery} />
      <Figures {...outcome} />
      <button type="button" class="primary" onClick={retry}>
        {text.retry} <KeyHint action="retry" />
      </button>
      <div class="pairs">
        <ReplayButtons replay={replay} delivery={delivery} />
        <a class="button" href="/tetris">
          {text.toMenu}
        </a>
      </div>
    </Dialog>
  );
}
