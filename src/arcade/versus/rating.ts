import { ordinal, rate, rating } from 'openskill';
import type { Rating } from '../../store/versus/ratings.ts';

const FIRST_POINTS = 1000;
const POINTS_A_UNIT = 40;

export const UNRATED: Rating = { ...rating(), wins: 0, losses: 0, draws: 0 };

/** What the ladder shows: a skill that the player almost surely has, so a lucky newcomer doesn't top it. */
export const pointsOf = (skill: Rating): number => Math.round(FIRST_POINTS + POINTS_A_UNIT * ordinal(skill));

/** A player's rating after a match, by OpenSkill. The lower place is the better. */
export function ratingAfter(own: Rating, place: number, other: Rating, otherPlace: number): Rating {
  const [[skill]] = rate([[own], [other]], { rank: [place, otherPlace] });
  return {
    ...own,
    ...skill,
    wins: own.wins + Number(place < otherPlace),
    losses: own.losses + Number(place > otherPlace),
    draws: own.draws + Number(place === otherPlace),
  };
}
