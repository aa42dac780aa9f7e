import { type Friend, sortedByName } from '../../friends/friend.ts';
import { nameKey } from '../../text.ts';
import type { Database } from '../schema.ts';

const FRIEND = ['name', 'age', 'gender'] as const;

export class Friends {
  constructor(private readonly db: Database) {}

  async add(friend: Friend): Promise<void> {
    await this.db
      .insertInto('friends')
      .values({ ...friend, name_key: nameKey(friend.name) })
      .execute();
  }

  named(name: string): Promise<Friend | undefined> {
    return this.db.selectFrom('friends').select(FRIEND).where('name_key', '=', nameKey(name)).executeTakeFirst();
  }

  /** Returns the friend who was removed. */
  remove(name: string): Promise<Friend | undefined> {
    return this.db.deleteFrom('friends').where('name_key', '=', nameKey(name)).returning(FRIEND).executeTakeFirst();
  }

  async all(): Promise<Friend[]> {
    return sortedByName(await this.db.selectFrom('friends').select(FRIEND).execute());
  }

  async count(): Promise<number> {
    const { count } = await this.db
      .selectFrom('friends')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    return count;
  }
}
