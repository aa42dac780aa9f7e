import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/arcade.ts';
import { connect } from '../connect.ts';
import { TABLE_KEYS } from './tables.ts';

test('a backup has every table, by its primary key, after the tables that it refers to', async () => {
  const db = await connect({ dataFolder: scratchFolder() });
  const names = async (query) => (await query.execute(db)).rows.map(({ name }) => name);
  const order = Object.keys(TABLE_KEYS);
  expect(order.toSorted()).toEqual((await db.introspection.getTables()).map(({ name }) => name));
  for (const [index, table] of order.entries()) {
    expect(TABLE_KEYS[table]).toEqual(
      await names(sql`select name from pragma_table_info(${table}) where pk order by pk`),
    );
    expect(order.slice(0, index)).toEqual(
      expect.arrayContaining(await names(sql`select "table" as name from pragma_foreign_key_list(${table})`)),
    );
  }
  await db.destroy();
});
