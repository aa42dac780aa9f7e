import type { Kysely } from 'kysely';
import { ownedByPlayer, primaryKey, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  // Every earlier game was a classic one, and won.
  const games = schema.alterTable('baseball_games');
  await games.addColumn('rules', 'text', (column) => column.notNull().defaultTo('3')).execute();
  await games.addColumn('won', 'integer', (column) => column.notNull().defaultTo(1)).execute();
  await games.addColumn('advised', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await games.addColumn('skill', 'bigint').execute();
  await schema.dropIndex('baseball_games_by_tries').execute();
  await schema
    .createIndex('baseball_games_by_result')
    .on('baseball_games')
    .columns(['player_id', 'rules', 'won', 'tries', 'number'])
    .execute();
  await schema
    .createIndex('baseball_games_by_rules')
    .on('baseball_games')
    .columns(['player_id', 'rules', 'number'])
    .execute();

  await schema
    .createTable('baseball_rounds')
    .addColumn('key', 'text', primaryKey)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('kind', 'text', required)
    .addColumn('occasion', 'text', required)
    .addColumn('rules', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('secret_was_set', 'integer', required)
    .addColumn('advised', 'integer', required)
    .addColumn('guesses', 'text', required)
    .addColumn('gave_up', 'integer', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('number', 'integer')
    .execute();
  await schema
    .createIndex('baseball_rounds_by_player')
    .on('baseball_rounds')
    .columns(['player_id', 'kind', 'occasion'])
    .execute();
  await schema.createIndex('baseball_rounds_by_occasion').on('baseball_rounds').columns(['kind', 'occasion']).execute();

  await schema
    .createTable('baseball_dailies')
    .addColumn('day', 'text', primaryKey)
    .addColumn('secret', 'text', required)
    .execute();

  await schema
    .createTable('baseball_challenges')
    .addColumn('id', 'text', primaryKey)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('rules', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema
    .createIndex('baseball_challenges_by_player')
    .on('baseball_challenges')
    .columns(['player_id', 'created_at'])
    .execute();
}
