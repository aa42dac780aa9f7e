import type { DailyView } from '../../../api/baseball.ts';
import { baseballDailyMessages } from '../../../messages/baseball-daily.ts';
import { baseballReviewMessages } from '../../../messages/baseball-review.ts';
import { ErrorLine, Loaded } from '../../components/states.tsx';
import { inLanguage } from '../../language.ts';
import { pathOfRound, useStart, useView } from '../requests.ts';
import { Screen } from '../screen.tsx';
import { Board } from './board.tsx';
import { Share } from './share.tsx';

function Today({ daily: { day, round, overnight, streak } }: { daily: DailyView }) {
  const text = inLanguage(baseballDailyMessages);
  const { error, start } = useStart();
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2 class="baseball-figure">{day}</h2>
        <span class="tag">{text.streak(streak)}</span>
      </div>
      {round && round.state !== 'playing' ? (
        <>
          <p class="muted">{text.alreadyPlayed}</p>
          <Share round={round} />
          <a class="button" href={pathOfRound(round)}>
            {inLanguage(baseballReviewMessages).title}
          </a>
        </>
      ) : (
        <>
          <p class="muted">{text.about}</p>
          <button type="button" class="primary" onClick={() => start('/daily')}>
            {round ? text.resume : text.start}
          </button>
        </>
      )}
      {overnight && (
        <a class="button" href={pathOfRound(overnight)}>
          {text.overnight(overnight.occasion)}
        </a>
      )}
      <ErrorLine error={error} />
    </section>
  );
}

function Daily() {
  return (
    <Loaded from={useView<DailyView>('/daily')}>
      {(daily) => (
        <div class="columns">
          <Today daily={daily} />
          <Board today={daily.day} />
        </div>
      )}
    </Loaded>
  );
}

export function DailyScreen() {
  return (
    <Screen title={inLanguage(baseballDailyMessages).title}>
      <Daily />
    </Screen>
  );
}
