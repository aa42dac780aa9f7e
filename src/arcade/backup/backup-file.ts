// A backup is gzipped JSON, a value a line: a header; for each table its heading and then its rows; and a count at the
// end. Gzip's checksum catches damage, and the count a file that was cut short and packed again.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { errorCode } from '../../host-error.ts';
import { LongLineError, withLineLimit } from '../../line-limit.ts';
import type { Batch } from '../../store/archive/tables.ts';

const FORMAT = 'oraksil-backup';
const BATCH_ROWS = 250;

const Name = z.string().regex(/^[a-z][a-z_]*$/);
const Header = z.object({ format: z.literal(FORMAT), version: z.number(), migrations: z.array(z.string()).min(1) });
const Heading = z.object({ table: Name, columns: z.array(Name).min(1).max(100) });
const Row = z.array(z.union([z.string(), z.int(), z.null()]));
const End = z.object({ rows: z.int() });

export class BackupError extends Error {
  constructor(readonly code: 'not-a-backup' | 'damaged-backup' | 'newer-backup' | 'arcade-in-use' | 'other-file') {
    super(code);
  }
}

/** Rows by table. */
export type Counts = Record<string, number>;

const total = (counts: Counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** JSON leaves these two as they are, and newer versions of Node read them as the end of a line. */
const escapeSeparators = (json: string) => json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');

const asLine = (value: unknown) => `${escapeSeparators(JSON.stringify(value))}\n`;

/** `counts` is filled in on the way. */
export async function* formatBackup(migrations: string[], batches: AsyncIterable<Batch>, counts: Counts) {
  yield asLine({ format: FORMAT, version: 1, migrations });
  for await (const { table, columns, rows } of batches) {
    if (!counts[table]) yield asLine({ table, columns });
    counts[table] = (counts[table] ?? 0) + rows.length;
    yield rows.map(asLine).join('');
  }
  yield asLine({ rows: total(counts) });
}

async function* valuesIn(path: string): AsyncGenerator<unknown, undefined> {
  const input = withLineLimit(pipeline(createReadStream(path), createGunzip(), () => {}));
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (error) {
    throw error instanceof SyntaxError || error instanceof LongLineError || errorCode(error)?.startsWith('Z_')
      ? new BackupError('damaged-backup')
      : error;
  } finally {
    input.destroy();
  }
}

async function* batchesIn(values: AsyncIterable<unknown>, counts: Counts): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let ended = false;
  for await (const value of values) {
    const row = Row.safeParse(value).data;
    if (batch?.rows.length && (!row || batch.rows.length === BATCH_ROWS))
      yield { ...batch, rows: batch.rows.splice(0) };
    if (ended) throw new BackupError('damaged-backup');
    if (row && row.length === batch?.columns.length) {
      batch.rows.push(row);
      counts[batch.table] = (counts[batch.table] ?? 0) + 1;
    } else if (End.safeParse(value).data?.rows === total(counts)) {
      ended = true;
    } else {
      const heading = Heading.safeParse(value).data;
      if (!heading) throw new BackupError('damaged-backup');
      batch = { ...heading, rows: [] };
    }
  }
  if (!ended) throw new BackupError('damaged-backup');
}

/** Reads the header. The batches throw when they meet damage, which may be at the very end. */
export async function openBackup(path: string) {
  const values = valuesIn(path);
  const first = await values
    .next()
    .catch((error) => (error instanceof BackupError ? undefined : Promise.reject(error)));
  const header = Header.safeParse(first?.value).data;
  const close = () => values.return(undefined);
  if (!header) {
    await close();
    throw new BackupError('not-a-backup');
  }
  const counts: Counts = Object.create(null);
  return { ...header, batches: batchesIn(values, counts), counts, close };
}
