import type { Kysely } from 'kysely';
import type { BaseballTables } from './baseball/tables.ts';
import type { GroupbotTables } from './groupbot/tables.ts';
import type { PlayerTables } from './players/tables.ts';
import type { TetrisTables } from './tetris/tables.ts';
import type { VersusTables } from './versus/tables.ts';

// Only text and integers, and no generated keys, so that every statement means the same in SQLite and PostgreSQL.
// Times are milliseconds since 1970.

export type Flag = 0 | 1;

export interface Schema extends PlayerTables, BaseballTables, GroupbotTables, TetrisTables, VersusTables {
  facts: { name: string; value: string };
}

export type Database = Kysely<Schema>;
