import type { Attempt } from '../attempt.ts';
import { fits } from '../clue.ts';
import { type GuessReview, LISTED, type Review } from '../review.ts';
import type { Rules } from '../rules.ts';
import { Position } from './position.ts';

/** Means are held to multiples of this, which doubles add and subtract with no rounding at all. */
const GRAIN = 2 ** -32;

const meanOf = (total: number, { possible }: Position) => Math.round(total / possible.length / GRAIN) * GRAIN;

const expectedAt = (position: Position) => meanOf(position.total, position);

function bestAt(position: Position): Pick<GuessReview, 'best' | 'bestCount'> {
  const possible = new Set(position.possible);
  const best = position.best().sort((a, b) => Number(possible.has(b)) - Number(possible.has(a)));
  return { best: best.slice(0, LISTED), bestCount: best.length };
}

/** Needs no secret: a guess is judged by what could be known when it was played. */
export function review({ rules, attempts }: { rules: Rules; attempts: readonly Attempt[] }): Review {
  const telling: Attempt[] = [];
  let position = new Position(rules, telling);
  let best = bestAt(position);
  const par = expectedAt(position);

  const guesses = attempts.map((attempt): GuessReview => {
    const [before, bestBefore] = [position, best];
    if (!before.possible.every((secret) => fits(secret, attempt))) {
      telling.push(attempt);
      position = new Position(rules, telling);
      best = bestAt(position);
    }
    const expected = meanOf(before.totalWith(attempt.digits), before);
    return {
      ...attempt,
      ...bestBefore,
      before: before.possible.length,
      after: position.possible.length,
      left: position.possible.length <= LISTED ? [...position.possible] : [],
      possible: before.possible.includes(attempt.digits),
      skill: expected - expectedAt(before),
      luck: 1 + (attempt.success ? 0 : expectedAt(position)) - expected,
      exact: before.exact,
    };
  });

  const skills = guesses.map(({ skill }) => skill);
  const mostLost = Math.max(0, ...skills);
  return {
    par,
    skill: skills.reduce((sum, skill) => sum + skill, 0),
    luck: guesses.reduce((sum, { luck }) => sum + luck, 0),
    tries: attempts.length,
    toGo: attempts.at(-1)?.success ? 0 : expectedAt(position),
    guesses,
    worst: mostLost > 0 ? skills.indexOf(mostLost) : null,
    exact: rules.length === 3,
  };
}
