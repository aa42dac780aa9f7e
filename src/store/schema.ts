import type { Kysely } from 'kysely';
import type { Gender } from '../friends/friend.ts';

// Only text and integers, and no generated keys, so that every statement means the same in SQLite and PostgreSQL.
// Times are milliseconds since 1970.

export type Flag = 0 | 1;

export type IdentityKind = 'system' | 'slack';

export interface Schema {
  facts: { name: string; value: string };
  players: { id: string; name: string; name_key: string; created_at: number };
  identities: { kind: IdentityKind; external_id: string; player_id: string };
  sessions: { token_hash: string; player_id: string; created_at: number };
  links: { token_hash: string; player_id: string; expires_at: number };
  invites: { token_hash: string };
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
  friends: { name_key: string; name: string; age: number; gender: Gender };
  deliveries: { key: string; received_at: number };
}

export type Database = Kysely<Schema>;
