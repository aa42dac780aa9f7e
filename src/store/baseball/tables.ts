import type { RoundKind } from '../../baseball/round.ts';
import type { Flag } from '../schema.ts';

export interface GameColumns {
  rules: string;
  secret: string;
  secret_was_set: Flag;
  advised: Flag;
  guesses: string;
  started_at: number;
}

export interface BaseballTables {
  baseball_games: GameColumns & {
    player_id: string;
    number: number;
    tries: number;
    won: Flag;
    /** In millionths of a try. Null until the game is first reviewed. */
    skill: number | null;
    ended_at: number;
  };
  baseball_rounds: GameColumns & {
    key: string;
    player_id: string;
    kind: RoundKind;
    occasion: string;
    gave_up: Flag;
    /** Of its copy in `baseball_games`. */
    number: number | null;
  };
  baseball_dailies: { day: string; secret: string };
  baseball_challenges: { id: string; player_id: string; rules: string; secret: string; created_at: number };
}
