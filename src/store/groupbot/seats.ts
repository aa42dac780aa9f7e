import type { Database } from '../schema.ts';

/** The round that each Slack user's DM is playing. */
export class Seats {
  constructor(private readonly db: Database) {}

  async roundKey(userId: string): Promise<string | undefined> {
    const row = await this.db.selectFrom('slack_seats').selectAll().where('user_id', '=', userId).executeTakeFirst();
    return row?.round_key;
  }

  async set(userId: string, roundKey: string): Promise<void> {
    await this.db
      .insertInto('slack_seats')
      .values({ user_id: userId, round_key: roundKey })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ round_key: roundKey }))
      .execute();
  }

  async clear(): Promise<void> {
    await this.db.deleteFrom('slack_seats').execute();
  }
}
