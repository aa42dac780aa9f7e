import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { botGame } from '../../../../tests/support/bot-game.ts';
import { reviewGame } from './review-game.ts';
import { COACH_VERSION } from './version.ts';

/** Of one game's review, by each version of the coach. Add a line for a new version, and change none. */
const DIGESTS = { 1: '552bdceaff97d0d2' };

test('the coach reviews a game as its version always has, so a kept review is what a new one would be', () => {
  const review = reviewGame(botGame('beginner', { seed: 1, pieces: 24, garbagePerPiece: 0.5 }).replay).value;
  expect(review.mistakes).not.toEqual([]);
  expect(createHash('sha256').update(JSON.stringify(review)).digest('hex').slice(0, 16)).toBe(DIGESTS[COACH_VERSION]);
});
