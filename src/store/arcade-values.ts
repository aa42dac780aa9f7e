import type { Database } from './schema.ts';

type Name =
  | 'address'
  | 'name'
  | 'friend-limit'
  | 'first-host-link'
  | 'slack-report'
  | 'invite-generation'
  | 'time-zone'
  | 'backup-failure'
  | 'last-event'
  | 'last-withdrawal'
  | `reader ${string}`
  | `announcement ${string}`
  | `schedule ${string}`
  | `lease ${string}`;

/** Single values that belong to the whole arcade. */
export class ArcadeValues {
  constructor(private readonly db: Database) {}

  async get(name: Name): Promise<string | undefined> {
    const row = await this.db.selectFrom('facts').select('value').where('name', '=', name).executeTakeFirst();
    return row?.value;
  }

  async set(name: Name, value: string): Promise<void> {
    await this.db
      .insertInto('facts')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }

  async remove(name: Name): Promise<void> {
    await this.db.deleteFrom('facts').where('name', '=', name).execute();
  }
}
