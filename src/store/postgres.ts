import {
  type ColumnDefinitionNode,
  CompiledQuery,
  type DatabaseConnection,
  DataTypeNode,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  RawNode,
} from 'kysely';
import pg from 'pg';
import { errorCode, HostError } from '../host-error.ts';

const CONNECT_TIMEOUT_MS = 5000;
const LOCK_TIMEOUT_MS = 15_000;
/** A server that freezes with the write lock must not stop the others for good. */
const IDLE_TRANSACTION_MS = 60_000;

/** One lock for the whole database, as in SQLite. The number spells "orak". */
const BEGIN = 'begin isolation level read committed; select pg_advisory_xact_lock(1869766763)';
const WRITES = new Set(['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode']);

/** By SQLSTATE. */
const PROBLEMS: Record<string, 'refused-database' | 'disk-full' | 'busy-database' | 'unreachable-database'> = {
  '28000': 'refused-database',
  '28P01': 'refused-database',
  '3D000': 'refused-database',
  '42501': 'refused-database',
  '25006': 'refused-database',
  '53100': 'disk-full',
  '55P03': 'busy-database',
  '53300': 'unreachable-database',
  '57P01': 'unreachable-database',
  '57P02': 'unreachable-database',
  '57P03': 'unreachable-database',
};

/** The address without its password, fit for a message or a log. */
export function postgresName(url: string): string {
  const { host, pathname } = new URL(url);
  return `postgres://${host}${pathname}`;
}

function explain(error: unknown, url: string): unknown {
  const code = error instanceof pg.DatabaseError ? PROBLEMS[errorCode(error) ?? ''] : 'unreachable-database';
  return code ? new HostError({ code, path: postgresName(url) }, { cause: error }) : error;
}

/** PostgreSQL's text can't hold a NUL. */
const storable = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);

class Connection implements DatabaseConnection {
  private inTransaction = false;

  constructor(
    private readonly client: pg.PoolClient,
    private readonly url: string,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.inTransaction || !WRITES.has(query.query.kind)) return this.send(query);
    // A lone write waits for the lock too, or it could change what a transaction has just read.
    await this.begin();
    const result = await this.send<Row>(query);
    await this.end('commit');
    return result;
  }

  streamQuery(): never {
    throw new Error('Read a page at a time: a cursor would keep its connection from everyone else.');
  }

  async begin(): Promise<void> {
    this.inTransaction = true;
    await this.send(CompiledQuery.raw(BEGIN));
  }

  async end(how: 'commit' | 'rollback'): Promise<void> {
    const { command } = await this.send(CompiledQuery.raw(how));
    this.inTransaction = false;
    if (command !== how.toUpperCase()) throw new Error('A statement failed, so its transaction was rolled back.');
  }

  /** A connection that is left in a transaction is closed, which rolls it back. */
  release(): void {
    this.client.release(this.inTransaction);
  }

  private async send<Row>({ sql, parameters }: CompiledQuery) {
    try {
      const { command, rows, rowCount } = await this.client.query(sql, parameters.map(storable));
      return { command, rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      throw explain(error, this.url);
    }
  }
}

function createDriver(url: string): Driver {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    lock_timeout: LOCK_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  });
  // A lost connection fails the query that needs it. Unheard, these events would end the process as well.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    init: async () => {},
    async acquireConnection() {
      const client = await pool.connect().catch((error) => Promise.reject(explain(error, url)));
      return new Connection(client, url);
    },
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: (connection: Connection) => connection.end('commit'),
    // If this fails too, the first error is the one to report.
    rollbackTransaction: (connection: Connection) => connection.end('rollback').catch(() => {}),
    releaseConnection: async (connection: Connection) => connection.release(),
    destroy: () => pool.end(),
  };
}

/** As in SQLite, an integer has 64 bits, and text sorts by its bytes whatever the database's locale. */
const COLUMN_TYPES: Record<string, string> = { integer: 'bigint', text: 'text collate "C"' };

class Compiler extends PostgresQueryCompiler {
  protected override visitColumnDefinition(column: ColumnDefinitionNode): void {
    const type = DataTypeNode.is(column.dataType) && COLUMN_TYPES[column.dataType.dataType];
    super.visitColumnDefinition(type ? { ...column, dataType: RawNode.createWithSql(type) } : column);
  }
}

export function postgresDialect(url: string): Dialect {
  return {
    createDriver: () => createDriver(url),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new Compiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}
