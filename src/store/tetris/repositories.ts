import type { Database } from '../schema.ts';
import { TetrisGames } from './games.ts';
import { Tickets } from './tickets.ts';

export const tetrisRepositories = (db: Database) => ({
  tetrisGames: new TetrisGames(db),
  tickets: new Tickets(db),
});
