import { type Kysely, sql } from 'kysely';
import { isPostgres } from './dialect.ts';
import { type Batch, TABLE_KEYS, type Value } from './tables.ts';

/** Few, because a row can be a replay of megabytes. */
const BATCH_ROWS = 250;

async function* batchesOf(db: Kysely<unknown>, table: string, key: string[]): AsyncGenerator<Batch> {
  const order = sql.join(key.map((column) => sql.ref(column)));
  for (let after = sql``; ; ) {
    const query = sql<
      Record<string, Value>
    >`select * from ${sql.table(table)} ${after} order by ${order} limit ${BATCH_ROWS}`;
    const { rows } = await query.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield { table, columns: Object.keys(last), rows: rows.map(Object.values) };
    after = sql`where (${order}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

async function* everyBatch(db: Kysely<unknown>): AsyncGenerator<Batch> {
  for (const [table, key] of Object.entries(TABLE_KEYS)) yield* batchesOf(db, table, key);
}

/** Hands over every row as it stood at one instant. It takes no write lock, so the arcade goes on meanwhile. */
export function dump(db: Kysely<unknown>, take: (batches: AsyncIterable<Batch>) => Promise<void>): Promise<void> {
  return db.connection().execute(async (connection) => {
    await (isPostgres(db) ? sql`begin isolation level repeatable read read only` : sql`begin`).execute(connection);
    try {
      await take(everyBatch(connection));
    } finally {
      await sql`rollback`.execute(connection);
    }
  });
}
