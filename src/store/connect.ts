import { join } from 'node:path';
import { Kysely } from 'kysely';
import { migrate } from './migrate.ts';
import type { Database } from './schema.ts';
import { sqliteDialect } from './sqlite.ts';

export interface Location {
  dataFolder: string;
}

/** The database, with every migration applied. */
export async function connect({ dataFolder }: Location): Promise<Database> {
  const path = join(dataFolder, 'oraksil.sqlite');
  const db: Database = new Kysely({ dialect: sqliteDialect(path) });
  await migrate(db, path);
  return db;
}
