import type { Database } from '../schema.ts';
import { BaseballChallenges } from './challenges.ts';
import { BaseballDailies } from './dailies.ts';
import { BaseballGames } from './games.ts';
import { BaseballRounds } from './rounds.ts';

export const baseballRepositories = (db: Database) => ({
  baseballGames: new BaseballGames(db),
  baseballRounds: new BaseballRounds(db),
  baseballDailies: new BaseballDailies(db),
  baseballChallenges: new BaseballChallenges(db),
});
