import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { closeArcade, openArcade } from '../../src/arcade/arcade.ts';
import { createPlayer } from '../../src/arcade/players/create-player.ts';
import { Workers } from '../../src/arcade/workers/workers.ts';
import { sqlitePath } from '../../src/store/sqlite.ts';
import { openStore } from '../../src/store/store.ts';
import { readSettings } from '../../src/system/settings.ts';
import { createDatabase } from './services.js';

export function scratchFolder(atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** In the `postgres` project, the setting for a new database there. Elsewhere nothing, which means SQLite. */
export async function scratchDatabase(template?) {
  const server = inject('postgres');
  if (!server) return {};
  const { url, drop } = await createDatabase(server, template);
  onTestFinished(drop);
  return { DATABASE_URL: url };
}

/** A database that has been migrated and holds nothing: its name on PostgreSQL, or else the bytes of its file. */
async function makeTemplate() {
  const [dataFolder, server] = [scratchFolder(), inject('postgres')];
  const database = server && (await createDatabase(server));
  await (await openStore({ dataFolder, databaseUrl: database?.url })).close();
  return database ? { name: database.name } : { bytes: readFileSync(sqlitePath(dataFolder)) };
}

const templates = new Map();

/** The settings for a copy of the template, which costs far less than the migrations. */
async function migratedDatabase() {
  const server = inject('postgres');
  if (!templates.has(server)) templates.set(server, makeTemplate());
  const { name, bytes } = await templates.get(server);
  const data = scratchFolder();
  if (bytes) writeFileSync(sqlitePath(data), bytes);
  return { ORAKSIL_DATA: data, ...(await scratchDatabase(name)) };
}

/** One for all tests, since starting a thread takes longer than most of them. */
const workers = new Workers(resolve('dist/node/worker.js'));

/** An arcade on a new database. Its times are `clock.now` and `clock.uptime`, which move only when a test moves them. */
export async function testArcade(environment = {}) {
  const clock = { now: Date.UTC(2024, 3, 7, 14, 12), uptime: 0 };
  const arcade = await openArcade(readSettings({ ...(await migratedDatabase()), ...environment }));
  onTestFinished(() => closeArcade(arcade));
  return { ...arcade, workers, now: () => clock.now, uptime: () => clock.uptime, clock };
}

/** Another server of the same arcade, on the same clock. */
export async function secondServer(arcade) {
  const store = await openStore(arcade.settings);
  onTestFinished(() => store.close());
  return { ...arcade, store, settings: { ...arcade.settings } };
}

/** Takes the write lock as another program would. Returns what lets it go. */
export async function holdWriteLock({ settings }) {
  const other = await openStore(settings);
  return new Promise((held) => {
    const ended = other
      .transaction(() => new Promise((end) => held(() => Promise.all([end(), ended]))))
      .then(other.close);
  });
}

export const addPlayer = async (arcade, name) => (await createPlayer(arcade, name)).value;
