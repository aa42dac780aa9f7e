import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { addPlayer, scratchFolder, testArcade } from '../../../tests/support/arcade.ts';
import { contentsOf, livedInArcade } from '../../../tests/support/lived-in.ts';
import { connect } from '../../store/connect.ts';
import { closeArcade, openArcade } from '../arcade.ts';
import { listGames } from '../baseball/records.ts';
import { inviteLink } from '../players/invite.ts';
import { systemPlayer } from '../players/terminal-player.ts';
import { backUp } from './back-up.ts';
import { restore } from './restore.ts';

const ON_SQLITE = { DATABASE_URL: undefined };

async function backedUp() {
  const lived = await livedInArcade();
  const file = join(scratchFolder(), 'arcade.backup');
  await backUp(lived.arcade, file);
  return { ...lived, file, bytes: readFileSync(file) };
}

const packed = (lines) => gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

test('every row comes back, from this database into SQLite and back again', async () => {
  const { arcade, file } = await backedUp();
  for (let index = 0; index < 600; index++) await arcade.store.deliveries.claim([`event ${index}`], index);
  const contents = await contentsOf(arcade);
  expect(contents.deliveries).toHaveLength(600);
  let source = arcade;
  for (const environment of [ON_SQLITE, {}]) {
    await backUp(source, file);
    source = await testArcade(environment);
    await restore(source, file);
    expect(await contentsOf(source)).toEqual(contents);
  }
  expect(readdirSync(dirname(file))).toEqual(['arcade.backup']);
});

test('a restored arcade has every index', async () => {
  const { arcade, file } = await backedUp();
  const restored = await testArcade();
  await restore(restored, file);
  async function indexesOf({ settings }) {
    const db = await connect(settings);
    const query = settings.databaseUrl
      ? sql`select indexdef from pg_indexes where schemaname = 'public' order by indexname`
      : sql`select name, sql from sqlite_master where type = 'index' order by name`;
    return (await query.execute(db).finally(() => db.destroy())).rows;
  }
  const indexes = await indexesOf(restored);
  expect(JSON.stringify(indexes)).toContain('tetris_games_weekly_best');
  expect(indexes).toEqual(await indexesOf(arcade));
});

test('no value breaks a line, by any version of Node’s idea of a line', async () => {
  const [arcade, restored, file] = [await testArcade(), await testArcade(), join(scratchFolder(), 'arcade.backup')];
  await arcade.store.deliveries.claim(['a\r\n\u2028\u2029b'], 1);
  await backUp(arcade, file);
  expect(String(gunzipSync(readFileSync(file)))).not.toMatch(/[\r\u2028\u2029]/);
  await restore(restored, file);
  expect(await contentsOf(restored)).toEqual(await contentsOf(arcade));
});

test('a backup is of one instant, and holds up no writer', async () => {
  const { arcade } = await livedInArcade();
  const other = await openArcade(arcade.settings);
  const tables = [];
  await arcade.store.archive.dump(async (batches) => {
    for await (const { table, rows } of batches) {
      if (tables.length === 0) await addPlayer(other, 'late');
      tables.push([table, rows.length]);
    }
  });
  await closeArcade(other);
  expect(tables).toContainEqual(['players', 1]);
});

test('an arcade that has only been opened counts as empty; one that has been used is refused, unchanged', async () => {
  const { arcade, file } = await backedUp();
  const opened = await testArcade();
  await systemPlayer(opened);
  await inviteLink(opened);
  await restore(opened, file);
  await expect(restore(opened, file)).rejects.toThrow('arcade-in-use');
  expect(await contentsOf(opened)).toEqual(await contentsOf(arcade));
});

test('a backup of an earlier schema is migrated as it is restored', async () => {
  const [arcade, file] = [await testArcade(), join(scratchFolder(), 'old')];
  const columns = ['player_id', 'number', 'secret', 'secret_was_set', 'guesses', 'tries', 'started_at', 'ended_at'];
  writeFileSync(
    file,
    packed([
      { format: 'oraksil-backup', version: 1, migrations: ['001-arcade'] },
      { table: 'players', columns: ['id', 'name', 'name_key', 'created_at'] },
      ['p', 'mina', 'mina', 1],
      { table: 'baseball_games', columns },
      ['p', 1, '713', 0, '123 713', 2, 1, 2],
      { rows: 2 },
    ]),
  );
  await restore(arcade, file);
  expect(await listGames(arcade, { id: 'p' })).toMatchObject([{ secret: '713', guesses: ['123', '713'] }]);
});

test('a backup from a newer version is refused', async () => {
  const { arcade, file } = await backedUp();
  const migrations = [...arcade.store.archive.migrations, '999-later'];
  writeFileSync(file, packed([{ format: 'oraksil-backup', version: 1, migrations }, { rows: 0 }]));
  await expect(restore(await testArcade(), file)).rejects.toThrow('newer-backup');
});

test('a line that would outgrow a string is refused by name, in the header or after it', async () => {
  const [arcade, file] = [await testArcade(), join(scratchFolder(), 'long')];
  const endless = Array(600).fill(gzipSync(Buffer.alloc(2 ** 20, 'a')));
  const header = packed([{ format: 'oraksil-backup', version: 1, migrations: arcade.store.archive.migrations }]);
  writeFileSync(file, Buffer.concat(endless));
  await expect(restore(arcade, file)).rejects.toThrow('not-a-backup');
  writeFileSync(file, Buffer.concat([header, ...endless]));
  await expect(restore(arcade, file)).rejects.toThrow('damaged-backup');
});

test('a file that is no backup is never replaced by one', async () => {
  const { arcade, file } = await backedUp();
  writeFileSync(file, 'notes');
  await expect(backUp(arcade, file)).rejects.toThrow('other-file');
  expect(readFileSync(file, 'utf8')).toBe('notes');
});

test('whatever the damage, it is refused by name and nothing changes', async () => {
  const { file, bytes } = await backedUp();
  const lines = String(gunzipSync(bytes))
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const empty = await testArcade();
  await systemPlayer(empty);
  const before = await contentsOf(empty);
  const line = fc.nat(lines.length - 1);
  const damaged = fc.oneof(
    fc.uint8Array(),
    fc.nat(bytes.length - 1).map((length) => bytes.subarray(0, length)),
    // Gzip's first ten bytes are a header that its checksum doesn't cover.
    fc.integer({ min: 10, max: bytes.length - 1 }).map((at) => bytes.with(at, bytes[at] ^ 0xff)),
    line.map((at) => packed(lines.toSpliced(at, 1))),
    fc.tuple(line, fc.jsonValue()).map(([at, value]) => packed(lines.with(at, value))),
    fc.constant(packed(lines.map((value) => (value.table === 'friends' ? { ...value, table: 'nowhere' } : value)))),
  );
  await fc.assert(
    fc.asyncProperty(damaged, async (content) => {
      writeFileSync(file, content);
      await expect(restore(empty, file)).rejects.toThrow(/^(not-a|damaged)-backup$/);
    }),
    { numRuns: 40 },
  );
  expect(await contentsOf(empty)).toEqual(before);
});
