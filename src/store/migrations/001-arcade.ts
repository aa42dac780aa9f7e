import type { Kysely } from 'kysely';
import { ownedByPlayer, primaryKey, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('facts')
    .addColumn('name', 'text', primaryKey)
    .addColumn('value', 'text', required)
    .execute();

  await schema
    .createTable('players')
    .addColumn('id', 'text', primaryKey)
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', (column) => column.notNull().unique())
    .addColumn('created_at', 'bigint', required)
    .execute();

  await schema
    .createTable('identities')
    .addColumn('kind', 'text', required)
    .addColumn('external_id', 'text', required)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addPrimaryKeyConstraint('identities_key', ['kind', 'external_id'])
    .execute();

  await schema
    .createTable('sessions')
    .addColumn('token_hash', 'text', primaryKey)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('created_at', 'bigint', required)
    .execute();

  await schema
    .createTable('links')
    .addColumn('token_hash', 'text', primaryKey)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await schema.createTable('invites').addColumn('token_hash', 'text', primaryKey).execute();

  await schema
    .createTable('baseball_games')
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('number', 'integer', required)
    .addColumn('secret', 'text', required)
    .addColumn('secret_was_set', 'integer', required)
    .addColumn('guesses', 'text', required)
    .addColumn('tries', 'integer', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('ended_at', 'bigint', required)
    .addPrimaryKeyConstraint('baseball_games_key', ['player_id', 'number'])
    .execute();
  await schema
    .createIndex('baseball_games_by_tries')
    .on('baseball_games')
    .columns(['player_id', 'tries', 'number'])
    .execute();

  await schema
    .createTable('friends')
    .addColumn('name_key', 'text', primaryKey)
    .addColumn('name', 'text', required)
    .addColumn('age', 'integer', required)
    .addColumn('gender', 'text', required)
    .execute();

  await schema
    .createTable('deliveries')
    .addColumn('key', 'text', primaryKey)
    .addColumn('received_at', 'bigint', required)
    .execute();
  await schema.createIndex('deliveries_by_age').on('deliveries').column('received_at').execute();
}
