import '../viewer/viewer.css';
import type { ComponentChildren } from 'preact';
import { inLanguage } from '../../language.ts';
import { Arena } from '../online/arena.tsx';
import { saveReplay } from '../save-replay.ts';
import { PlayFromHere } from '../viewer/play-from-here.tsx';
import { usePlaybackClock } from '../viewer/playback-clock.ts';
import { Transport } from '../viewer/transport.tsx';
import type { Match, Played } from './match.ts';

interface RoundReplayProps {
  match: Match;
  round: number;
  played: Played[];
  openReview(seat: number): void;
  /** They stand above the controls. */
  children: ComponentChildren;
}

/** Every seat's field, on one clock. */
export function RoundReplay({ match, round, played, openReview, children }: RoundReplayProps) {
  const text = inLanguage('versus/common');
  const { review } = inLanguage('tetris/play');
  const clock = usePlaybackClock(
    played.map(({ recording }) => recording),
    { lead: match.own ?? undefined },
  );

  const seats = clock.scenes.flatMap((scene, index) => {
    const seat = match.seats[index];
    if (!seat) return [];
    const replay = played.length === 2 && played[index]?.replay;
    const badge = (
      <>
        {match.rounds[round - 1]?.winner === index && <span class="tag">{text.roundWinner}</span>}
        <button type="button" class="compact" aria-label={`${review}: ${seat.name}`} onClick={() => openReview(index)}>
          {review}
        </button>
        {replay && (
          <button
            type="button"
            class="compact"
            aria-label={`${text.save}: ${seat.name}`}
            onClick={() => saveReplay(replay)}
          >
            {text.save}
          </button>
        )}
      </>
    );
    return { ...seat, scene, badge };
  });
  return (
    <>
      <Arena seats={seats} />
      <div class="arena-controls">
        {children}
        <Transport clock={clock} />
        {match.own !== null && <PlayFromHere clock={clock} look="compact" />}
      </div>
    </>
  );
}
