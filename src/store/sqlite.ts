import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
} from 'kysely';
import { HostError } from '../host-error.ts';

const BUSY_TIMEOUT_MS = 15_000;
const STATEMENTS_KEPT = 300;

export const sqlitePath = (dataFolder: string): string => join(dataFolder, 'oraksil.sqlite');

/** By SQLite's primary result code. */
const PROBLEMS = {
  5: 'busy-database',
  8: 'unwritable-data',
  // A quota or a limit on a file's size comes as an I/O error.
  10: 'disk-full',
  11: 'corrupt-database',
  13: 'disk-full',
  14: 'unwritable-data',
  26: 'corrupt-database',
} as const;

function problemOf(error: unknown) {
  const code = error instanceof Error && 'sqliteCode' in error ? Number(error.sqliteCode) & 0xff : 0;
  return code in PROBLEMS ? PROBLEMS[code as keyof typeof PROBLEMS] : undefined;
}

/** Runs `work`, and names the faults that a host can put right. */
function explained<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const code = problemOf(error);
    throw code ? new HostError({ code, path }) : error;
  }
}

/** Switching to WAL ignores the busy timeout, so processes that open a new file together must retry. */
async function switchToWal(database: DatabaseSyncInstance, path: string): Promise<void> {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; await sleep(20)) {
    try {
      return explained(path, () => database.exec('pragma journal_mode = wal'));
    } catch (error) {
      if (!(error instanceof HostError) || error.problem.code !== 'busy-database' || Date.now() > deadline) throw error;
    }
  }
}

function prepare(database: DatabaseSyncInstance, sql: string, path: string): SqliteStatement {
  const statement = explained(path, () => database.prepare(sql));
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => explained(path, () => statement.all(...parameters)),
    run: (parameters) => explained(path, () => statement.run(...parameters)),
    iterate: (parameters) => statement.iterate(...parameters),
  };
}

async function open(path: string): Promise<SqliteDatabase> {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch {
    throw new HostError({ code: 'unwritable-data', path });
  }
  const database = explained(path, () => new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS }));
  await switchToWal(database, path);
  explained(path, () => database.exec('pragma foreign_keys = on; pragma synchronous = full'));
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => database.close(),
    prepare(sql) {
      // Lists of varying length make ever new texts.
      if (statements.size >= STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(sql) ?? prepare(database, sql, path);
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** A transaction holds the write lock from its start, so what it has read is still true when it writes. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** After a full disk SQLite has rolled back by itself, and its complaint about a second time would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch(() => {});
  }
}

/** Makes the migrator work inside one transaction, which is also its lock against other processes. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => new ImmediateDriver({ database: () => open(path) }),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
