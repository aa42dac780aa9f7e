import { BOT_LEVELS, type BotLevel } from '../../../tetris/search/bot/levels.ts';
import { remembered } from '../../remembered.ts';

export type Outcome = 'won' | 'lost';
type Tallies = Record<BotLevel, Record<Outcome, number>>;

const countIn = (stored: unknown) => (Number.isSafeInteger(stored) ? Math.max(0, Number(stored)) : 0);

function readTallies(stored: unknown): Tallies {
  const tallyOf = (level: BotLevel) => {
    const { won, lost } = Object(Object(stored)[level]);
    return { won: countIn(won), lost: countIn(lost) };
  };
  return Object.fromEntries(BOT_LEVELS.map((level) => [level, tallyOf(level)])) as Tallies;
}

/** This browser's wins and losses against each level. */
export const tallies = remembered('oraksil.tetris.computer', readTallies);

export function countOutcome(level: BotLevel, outcome: Outcome): void {
  const tally = tallies.value[level];
  tallies.value = { ...tallies.value, [level]: { ...tally, [outcome]: tally[outcome] + 1 } };
}
