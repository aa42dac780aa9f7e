import type { Flag } from '../schema.ts';

export interface BaseballTables {
  baseball_games: {
    player_id: string;
    number: number;
    secret: string;
    secret_was_set: Flag;
    guesses: string;
    tries: number;
    started_at: number;
    ended_at: number;
  };
}
