import type { DailyView, RoundView } from '../../../api/baseball.ts';
import type { Review } from '../../../baseball/review.ts';
import { baseballDailyMessages, wordShare } from '../../../messages/baseball-daily.ts';
import { CopyBox } from '../../components/copy-box.tsx';
import { Loaded } from '../../components/states.tsx';
import { inLanguage, language } from '../../language.ts';
import { useView } from '../requests.ts';

export function Share({ round }: { round: RoundView }) {
  const daily = useView<DailyView>('/daily');
  const review = useView<Review>(`/rounds/${round.key}/review`);
  return (
    <Loaded from={daily}>
      {({ streak }) => (
        <Loaded from={review}>
          {(review) => (
            <CopyBox
              label={inLanguage(baseballDailyMessages).share}
              value={wordShare({ ...round, review, day: round.occasion, streak: streak.current }, language.value)}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
