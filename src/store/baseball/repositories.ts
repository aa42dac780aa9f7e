import type { Database } from '../schema.ts';
import { BaseballGames } from './games.ts';

export const baseballRepositories = (db: Database) => ({
  baseballGames: new BaseballGames(db),
});
