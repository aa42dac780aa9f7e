import type { Kysely } from 'kysely';
import { ownedByPlayer, primaryKey, required } from './columns.ts';

const GAME_INDEXES = {
  tetris_games_history: ['player_id', 'played_at', 'id'],
  tetris_games_progress: ['player_id', 'board', 'played_at'],
  tetris_games_best: ['player_id', 'board', 'rank_key', 'played_at'],
  tetris_games_weekly_best: ['player_id', 'board', 'week', 'rank_key', 'played_at'],
  tetris_games_records: ['was_group_record', 'played_at'],
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('tetris_tickets')
    .addColumn('id', 'text', primaryKey)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('seed', 'bigint', required)
    .addColumn('issued_at', 'bigint', required)
    .addColumn('started_at', 'bigint')
    .addColumn('used', 'integer', required)
    .execute();
  await schema.createIndex('tetris_tickets_by_age').on('tetris_tickets').column('issued_at').execute();

  await schema
    .createTable('tetris_games')
    .addColumn('id', 'text', primaryKey)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('mode', 'text', required)
    .addColumn('ending', 'text', required)
    .addColumn('time_ms', 'integer', required)
    .addColumn('score', 'bigint', required)
    .addColumn('lines', 'integer', required)
    .addColumn('pieces', 'integer', required)
    .addColumn('keys', 'integer', required)
    .addColumn('faults', 'integer', required)
    .addColumn('board', 'text')
    .addColumn('rank_key', 'bigint')
    .addColumn('unranked', 'text')
    .addColumn('was_group_record', 'integer', required)
    .addColumn('week', 'text', required)
    .addColumn('played_at', 'bigint', required)
    .execute();
  for (const [name, columns] of Object.entries(GAME_INDEXES)) {
    await schema.createIndex(name).on('tetris_games').columns(columns).execute();
  }

  await schema
    .createTable('tetris_replays')
    .addColumn('game_id', 'text', (column) => primaryKey(column).references('tetris_games.id').onDelete('cascade'))
    .addColumn('packed', 'text', required)
    .execute();
}
