import type { Database } from '../schema.ts';

export class Invites {
  constructor(private readonly db: Database) {}

  async add(tokenHash: string): Promise<void> {
    await this.db
      .insertInto('invites')
      .values({ token_hash: tokenHash })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async has(tokenHash: string): Promise<boolean> {
    const row = await this.db.selectFrom('invites').selectAll().where('token_hash', '=', tokenHash).executeTakeFirst();
    return row !== undefined;
  }

  async clear(): Promise<void> {
    await this.db.deleteFrom('invites').execute();
  }
}
