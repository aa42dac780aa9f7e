import { sql } from 'kysely';
import type { Database } from '../schema.ts';

const matchesWhere = (comparison: '<' | '>' | '=') =>
  sql<number>`count(*) filter (where mine.place ${sql.raw(comparison)} theirs.place)`;

/** Head-to-head records, counted from the rated matches. */
export class Rivalries {
  constructor(private readonly db: Database) {}

  /** The most played first. Opponents who have been removed share one row, with no id and no name. */
  of(playerId: string) {
    return this.db
      .selectFrom('versus_seats as mine')
      .innerJoin('versus_seats as theirs', (join) =>
        join.onRef('theirs.match_id', '=', 'mine.match_id').onRef('theirs.seat', '!=', 'mine.seat'),
      )
      .leftJoin('players', 'players.id', 'theirs.player_id')
      .select(['players.id', 'players.name'])
      .select([matchesWhere('<').as('wins'), matchesWhere('>').as('losses'), matchesWhere('=').as('draws')])
      .where('mine.player_id', '=', playerId)
      .where('mine.rating_after', 'is not', null)
      .groupBy(['players.id', 'players.name'])
      .orderBy(({ fn }) => fn.countAll(), 'desc')
      .orderBy('players.name')
      .execute();
  }
}
