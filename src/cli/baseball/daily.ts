import { dailyBoard, dailyStatus, gradeDaily, startDaily } from '../../arcade/baseball/daily.ts';
import { reviewOf } from '../../arcade/baseball/review.ts';
import { attemptsOf } from '../../baseball/game.ts';
import { stateOf } from '../../baseball/round.ts';
import { baseballDailyMessages, wordShare, wordStanding } from '../../messages/baseball-daily.ts';
import { wordReview } from '../../messages/baseball-review.ts';
import type { Context } from '../context.ts';
import { playRound } from './round.ts';
import { withSeat } from './seat.ts';

export function daily(context: Context, options: { player?: string }): Promise<void> {
  return withSeat(context, options.player, async (seat) => {
    const { arcade, player, terminal, language } = seat;
    const text = baseballDailyMessages[language];
    const begun = (await dailyStatus(arcade, player)).overnight ?? (await startDaily(arcade, player));
    const day = begun.occasion;
    terminal.print(terminal.styled('bold', `${text.title} ${day}`));
    if (stateOf(begun) !== 'playing') terminal.print(text.alreadyPlayed);
    const round = await playRound(seat, begun);
    if (!round) return;

    const { streak } = await dailyStatus(arcade, player);
    const review = await reviewOf(arcade, round);
    const result = { day, review, attempts: attemptsOf(round), advised: round.advised, streak: streak.current };
    terminal.print('', ...wordReview(review, language), '', wordShare(result, language), '', text.streak(streak));
    await gradeDaily(arcade, day);
    const board = (await dailyBoard(arcade, day)).map((standing) => wordStanding(standing, language));
    terminal.print('', board.join('\n') || text.emptyBoard);
  });
}
