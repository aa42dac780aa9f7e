import { randomInt } from 'node:crypto';
import { ranked, type Standing, type Streak, streakOf } from '../../baseball/daily.ts';
import { drawDigits } from '../../baseball/digits.ts';
import { isWon } from '../../baseball/game.ts';
import { type Round, stateOf } from '../../baseball/round.ts';
import { addDays, type Day } from '../../calendar.ts';
import { type Arcade, atomically, type Player } from '../arcade.ts';
import { today } from '../today.ts';
import { grade } from './review.ts';
import { openRound } from './start.ts';

/** The player's one go at today's puzzle: a new round, or the one that they have, ended or not. */
export function startDaily(arcade: Arcade, player: Player): Promise<Round> {
  // One reading of the clock, so that a round begun at midnight has the day of its own start.
  const startedAt = arcade.now();
  return atomically({ ...arcade, now: () => startedAt }, async (arcade) => {
    const day = await today(arcade);
    const [begun] = await arcade.store.baseballRounds.of(player.id, 'daily', day);
    if (begun) return begun;
    const secret = await arcade.store.baseballDailies.settle(day, drawDigits(randomInt));
    return openRound(arcade, { playerId: player.id, kind: 'daily', occasion: day, secret });
  });
}

export interface DailyStatus {
  day: Day;
  /** Today's, once it is begun. */
  round: Round | undefined;
  /** Yesterday's, if midnight came in the middle of it. It still counts for yesterday. */
  overnight: Round | undefined;
  streak: Streak;
}

export async function dailyStatus(arcade: Arcade, player: Player): Promise<DailyStatus> {
  const day = await today(arcade);
  const rounds = await arcade.store.baseballRounds.of(player.id, 'daily');
  const round = rounds.find(({ occasion }) => occasion === day);
  const yesterday = addDays(day, -1);
  const overnight = rounds.find((round) => round.occasion === yesterday && stateOf(round) === 'playing');
  const daysWon = rounds.filter(isWon).map(({ occasion }) => occasion);
  const todayIsLost = round !== undefined && stateOf(round) !== 'playing' && !isWon(round);
  return { day, round, overnight, streak: streakOf(daysWon.sort(), day, todayIsLost) };
}

/** Gives each of the day's games its skill, so that the board can break ties. Waits on a worker. */
export async function gradeDaily(arcade: Arcade, day: Day): Promise<void> {
  await grade(arcade, await arcade.store.baseballRounds.entries('daily', day));
}

/** Those who found the day's secret unaided. It only reads, so a game not yet graded comes last among its equals. */
export async function dailyBoard({ store }: Arcade, day: Day): Promise<Standing[]> {
  const entries = (await store.baseballRounds.entries('daily', day)).filter((entry) => isWon(entry) && !entry.advised);
  return ranked(
    entries.map(({ playerId, name, guesses, skill }) => ({ playerId, name, tries: guesses.length, skill })),
  );
}
