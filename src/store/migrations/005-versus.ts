import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { ownedByPlayer, primaryKey, required } from './columns.ts';

const partOfMatch = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('versus_matches.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('versus_matches')
    .addColumn('id', 'text', primaryKey)
    .addColumn('first_to', 'integer', required)
    .addColumn('ended_at', 'bigint', required)
    .execute();
  await schema.createIndex('versus_matches_by_age').on('versus_matches').columns(['ended_at', 'id']).execute();

  await schema
    .createTable('versus_seats')
    .addColumn('match_id', 'text', partOfMatch)
    .addColumn('seat', 'integer', required)
    // The match is the opponents' too, so it outlives a player who is removed.
    .addColumn('player_id', 'text', (column) => column.references('players.id').onDelete('set null'))
    .addColumn('bot', 'text')
    .addColumn('wins', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('gone', 'integer', required)
    .addColumn('rating_before', 'integer')
    .addColumn('rating_after', 'integer')
    .addPrimaryKeyConstraint('versus_seats_key', ['match_id', 'seat'])
    .execute();
  await schema.createIndex('versus_seats_by_player').on('versus_seats').columns(['player_id', 'match_id']).execute();

  await schema
    .createTable('versus_rounds')
    .addColumn('match_id', 'text', partOfMatch)
    .addColumn('number', 'integer', required)
    .addColumn('winner', 'integer')
    .addColumn('packed', 'text', required)
    .addPrimaryKeyConstraint('versus_rounds_key', ['match_id', 'number'])
    .execute();

  await schema
    .createTable('versus_ratings')
    .addColumn('player_id', 'text', (column) => ownedByPlayer(column).primaryKey())
    .addColumn('mu', 'bigint', required)
    .addColumn('sigma', 'bigint', required)
    .addColumn('wins', 'integer', required)
    .addColumn('losses', 'integer', required)
    .addColumn('draws', 'integer', required)
    .execute();
}
