import { type Dialect, Kysely } from 'kysely';
import { migrate } from './migrate.ts';
import type { Database } from './schema.ts';
import { sqliteDialect, sqlitePath } from './sqlite.ts';

export interface Location {
  dataFolder: string;
  /** PostgreSQL, instead of a file in the folder. */
  databaseUrl?: string;
}

async function locate({ dataFolder, databaseUrl }: Location): Promise<{ name: string; dialect: Dialect }> {
  if (databaseUrl) {
    const { postgresDialect, postgresName } = await import('./postgres.ts');
    return { name: postgresName(databaseUrl), dialect: postgresDialect(databaseUrl) };
  }
  const path = sqlitePath(dataFolder);
  return { name: path, dialect: sqliteDialect(path) };
}

/** The database, with every migration applied. */
export async function connect(location: Location): Promise<Database> {
  const { name, dialect } = await locate(location);
  const db: Database = new Kysely({ dialect });
  try {
    await migrate(db, name);
  } catch (error) {
    // An open connection would keep a terminal command from ending.
    await db.destroy().catch(() => {});
    throw error;
  }
  return db;
}
