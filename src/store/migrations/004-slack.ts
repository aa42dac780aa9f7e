import type { Kysely } from 'kysely';
import { primaryKey, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('slack_outbox')
    .addColumn('id', 'text', primaryKey)
    .addColumn('place', 'bigint', (column) => column.notNull().unique())
    .addColumn('lane', 'text', required)
    .addColumn('user_id', 'text')
    .addColumn('content', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('due_at', 'bigint', required)
    .execute();
  await schema.createIndex('slack_outbox_by_lane').on('slack_outbox').columns(['lane', 'place']).execute();
  await schema.createIndex('slack_outbox_by_age').on('slack_outbox').column('created_at').execute();

  await schema
    .createTable('slack_noticeboard')
    .addColumn('channel', 'text', primaryKey)
    .addColumn('since', 'bigint', required)
    .execute();

  await schema
    .createTable('slack_thread_games')
    .addColumn('key', 'text', primaryKey)
    .addColumn('channel', 'text', required)
    .addColumn('thread', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('guesses', 'text', required)
    .addColumn('gave_up', 'integer', required)
    .addColumn('moved_at', 'bigint', required)
    .execute();
  await schema
    .createIndex('slack_thread_games_by_thread')
    .on('slack_thread_games')
    .columns(['channel', 'thread'])
    .execute();

  await schema
    .createTable('slack_seats')
    .addColumn('user_id', 'text', primaryKey)
    .addColumn('round_key', 'text', (column) => column.notNull().references('baseball_rounds.key').onDelete('cascade'))
    .execute();
}
