import { useMemo } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { formatLead } from '../../../messages/format.ts';
import { formatResult, isTimed, tetrisMessages } from '../../../messages/tetris.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import type { Lock } from '../../../tetris/events.ts';
import type { Replay } from '../../../tetris/replay.ts';
import { playReplay } from '../../../tetris/simulate.ts';
import { summaryOf } from '../../../tetris/summary.ts';
import { inLanguage } from '../../language.ts';
import { handReplay } from '../handoff.ts';
import { KeyHint } from '../input/key-hint.tsx';
import { DeliveryNote } from '../records/delivery-note.tsx';
import type { Delivery } from '../records/outbox.ts';
import { replayPath, reviewPath } from '../records/paths.ts';
import { saveReplay } from '../save-replay.ts';
import { Dialog } from './dialog.tsx';
import { Figures } from './figures.tsx';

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
  const { route } = useLocation();
  const outcome = useMemo(() => outcomeOf(replay), []);
  const { summary } = outcome;
  const { mode, end, timeMs } = summary;
  const finish = mode === 'ultra' ? text.timeUp : text.cleared;
  // A saved game has an address of its own, which can be passed on.
  const id = delivery?.state === 'saved' ? delivery.saved.game.id : undefined;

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
        <button type="button" onClick={() => route(id ? reviewPath(id) : handReplay(replay, 'review'))}>
          {text.review}
        </button>
        <button type="button" onClick={() => route(id ? replayPath(id) : handReplay(replay, 'replay'))}>
          {text.watch}
        </button>
        <button type="button" onClick={() => saveReplay(replay)}>
          {text.saveReplay}
        </button>
        <a class="button" href="/tetris">
          {text.toMenu}
        </a>
      </div>
    </Dialog>
  );
}
