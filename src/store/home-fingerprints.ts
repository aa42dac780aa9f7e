import { sql } from 'kysely';
import type { Day } from '../common/calendar.ts';
import type { Database } from './schema.ts';

/** Tells in one query whose own part of home has changed, where reading each member's would take a dozen. */
export class HomeFingerprints {
  constructor(private readonly db: Database) {}

  /** For each player, a text that changes with their open duels, and with their dailies of `days`. */
  async of(playerIds: readonly string[], days: readonly Day[]): Promise<Map<string, string>> {
    const duels = (side: string) => sql`
      select duel.id || moved_at || invitee_guesses || '/' || inviter_guesses as part from baseball_duels as duel
      where ${sql.ref(side)} = players.id and ending is null`;
    const parts = sql`
      ${duels('invitee_id')}
      union all ${duels('inviter_id')}
      union all select occasion || guesses || gave_up from baseball_rounds
      where player_id = players.id and kind = 'daily' and occasion in (${sql.join(days)})
      union all select try.id || coalesce(game_id, '') from tetris_daily_tries as try
      where player_id = players.id and day in (${sql.join(days)})`;
    const fingerprint = sql<string>`(select string_agg(part, ',' order by part) from (${parts}) as parts)`;
    const rows = await this.db
      .selectFrom('players')
      .select(['id', fingerprint.as('fingerprint')])
      .where('id', 'in', playerIds)
      .execute();
    return new Map(rows.map((row) => [row.id, row.fingerprint]));
  }
}
