import { useMemo } from 'preact/hooks';
import { formatDuration } from '../../../messages/format.ts';
import { shellMessages } from '../../../messages/shell.ts';
import { tetrisMessages } from '../../../messages/tetris.ts';
import { tetrisComputerMessages } from '../../../messages/tetris-computer.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import { recordMessages } from '../../../messages/tetris-records.ts';
import type { Game } from '../../../tetris/game.ts';
import { BOT_LEVELS } from '../../../tetris/search/bot/levels.ts';
import { playReplay } from '../../../tetris/simulate.ts';
import { piecesASecond, summaryOf } from '../../../tetris/summary.ts';
import { inLanguage } from '../../language.ts';
import { KeyHint } from '../input/key-hint.tsx';
import { Dialog } from '../play/dialog.tsx';
import { ReplayButtons } from '../play/replay-buttons.tsx';
import { DeliveryNote } from '../records/delivery-note.tsx';
import type { Delivery } from '../records/outbox.ts';
import type { Duel, Verdict } from './duel.ts';
import { LEVELS_PATH, levelPath } from './levels.tsx';
import { tallies } from './tally.ts';

function Comparison({ mine, bots, botName }: { mine: Game; bots: Game; botName: string }) {
  const text = inLanguage(tetrisComputerMessages);
  const { attack, pps } = inLanguage(playMessages);
  const rows: [string, (game: Game) => string | number][] = [
    [attack, ({ scorecard }) => scorecard.attack],
    [text.attackAPiece, ({ scorecard }) => (scorecard.attack / Math.max(1, scorecard.pieces)).toFixed(2)],
    [pps, (game) => piecesASecond(summaryOf(game)).toFixed(2)],
    [inLanguage(tetrisMessages).lines, ({ scorecard }) => scorecard.lines],
  ];
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th class="number">{text.you}</th>
          <th class="number">{botName}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, read]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class="number">{read(mine)}</td>
            <td class="number">{read(bots)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface MatchResultsProps {
  duel: Duel;
  verdict: Verdict;
  delivery: Delivery | undefined;
  retry(): void;
}

export function MatchResults({ duel, verdict: { outcome, replay }, delivery, retry }: MatchResultsProps) {
  const text = inLanguage(tetrisComputerMessages);
  const { level } = duel.terms;
  const { won, lost } = tallies.value[level];
  const mine = useMemo(() => playReplay(replay), [replay]);
  const nextLevel = outcome === 'won' && BOT_LEVELS[BOT_LEVELS.indexOf(level) + 1];
  return (
    <Dialog title={`${text.opponent(text.levels[level])} · ${text.tally(won, lost)}`}>
      <p class={`headline pixel ${outcome}`} id="dialog-summary">
        {text.outcomes[outcome]} <small class="muted">{formatDuration(mine.ms, 1)}</small>
      </p>
      {delivery?.state === 'saved' ? (
        <p class="muted small">{inLanguage(recordMessages).saved}</p>
      ) : (
        <DeliveryNote delivery={delivery} />
      )}
      <Comparison mine={mine} bots={duel.bot.game} botName={text.levels[level]} />
      <button type="button" class="primary" onClick={retry}>
        {text.rematch} <KeyHint action="retry" />
      </button>
      {nextLevel && (
        <a class="button" href={levelPath(nextLevel)}>
          {text.nextLevel(text.levels[nextLevel])}
        </a>
      )}
      <div class="pairs">
        <ReplayButtons replay={replay} delivery={delivery} />
        <a class="button" href={LEVELS_PATH}>
          {text.chooseLevel}
        </a>
      </div>
    </Dialog>
  );
}

export function BrokenMatch({ retry }: { retry(): void }) {
  const text = inLanguage(tetrisComputerMessages);
  return (
    <Dialog title={text.broken}>
      <p class="muted" id="dialog-summary">
        {text.refusals['worker-failed']}
      </p>
      <button type="button" class="primary" onClick={retry}>
        {inLanguage(shellMessages).tryAgain}
      </button>
      <a class="button" href="/tetris">
        {inLanguage(playMessages).toMenu}
      </a>
    </Dialog>
  );
}
