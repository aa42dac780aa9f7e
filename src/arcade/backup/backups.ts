// The backups that the arcade keeps for itself.
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode, HostError } from '../../common/host-error.ts';
import { ok, type Result, refuse } from '../../common/result.ts';
import type { Settings } from '../../system/settings.ts';
import { type Arcade, ifWritable } from '../arcade.ts';
import { oncePerPeriodUnlocked, type Schedule } from '../schedule.ts';
import { timeZoneOf } from '../today.ts';
import { addBackup, backupFolderIn, backupsIn, ignoreMissing, type StoredBackup } from './backup-folder.ts';

const DAILY: Schedule = { name: 'backup', every: 'day', hour: 4 };

export interface BackupFailure {
  at: number;
  cause: 'disk-full' | 'unwritable-folder' | 'other';
  /** In the system's own words. */
  detail: string;
}

const CAUSES: Record<string, BackupFailure['cause']> = {
  'disk-full': 'disk-full',
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EFBIG: 'disk-full',
  EACCES: 'unwritable-folder',
  EPERM: 'unwritable-folder',
  EROFS: 'unwritable-folder',
  EEXIST: 'unwritable-folder',
  ENOTDIR: 'unwritable-folder',
};

/** What stops a backup, such as a full disk, may also stop the database from noting it. */
const unstoredFailures = new WeakMap<Settings, BackupFailure>();
const underWay = new WeakMap<Settings, Promise<StoredBackup>>();

async function noteFailure(arcade: Arcade, error: unknown): Promise<BackupFailure> {
  const code = error instanceof HostError ? error.problem.code : errorCode(error);
  const detail = error instanceof Error ? error.message : String(error);
  const failure = { at: arcade.now(), cause: CAUSES[code ?? ''] ?? 'other', detail };
  unstoredFailures.set(arcade.settings, failure);
  await ifWritable(arcade, ({ store }) => store.arcadeValues.set('backup-failure', JSON.stringify(failure)));
  if ((await storedFailure(arcade).catch(() => {}))?.at === failure.at) unstoredFailures.delete(arcade.settings);
  return failure;
}

async function storedFailure({ store }: Arcade): Promise<BackupFailure | null> {
  return JSON.parse((await store.arcadeValues.get('backup-failure')) ?? 'null');
}

async function makeBackup(arcade: Arcade, kind: 'daily' | 'manual'): Promise<StoredBackup> {
  const { settings, store } = arcade;
  const occasion = { kind, time: arcade.now(), timeZone: await timeZoneOf(arcade) };
  const backup = await addBackup(backupFolderIn(settings.dataFolder), store.archive, occasion);
  unstoredFailures.delete(settings);
  await ifWritable(arcade, ({ store }) => store.arcadeValues.set('backup-failure', 'null'));
  return backup;
}

/** An unused arcade, which a mistyped setting may have made, must not push out the backups of the real one. */
export async function backUpDaily(arcade: Arcade): Promise<void> {
  try {
    if (await arcade.store.archive.isUnused()) return;
    await oncePerPeriodUnlocked(arcade, DAILY, (arcade) => makeBackup(arcade, 'daily'));
  } catch (error) {
    await noteFailure(arcade, error);
    throw error;
  }
}

/** Those who ask while one is being made get that one. */
export async function backUpNow(arcade: Arcade): Promise<Result<StoredBackup, BackupFailure['cause']>> {
  const { settings } = arcade;
  const making = underWay.get(settings) ?? makeBackup(arcade, 'manual').finally(() => underWay.delete(settings));
  underWay.set(settings, making);
  return making.then(ok, async (error) => refuse((await noteFailure(arcade, error)).cause));
}

/** Newest first. `failure` is null again once a backup has succeeded. */
export async function listBackups(arcade: Arcade) {
  const folder = backupFolderIn(arcade.settings.dataFolder);
  const failure = unstoredFailures.get(arcade.settings) ?? (await storedFailure(arcade));
  return { folder, backups: await backupsIn(folder), failure };
}

/** Only a name from the list opens anything, so that one is safe in a header too. Read `content` out, or destroy it. */
export async function downloadBackup(
  { settings }: Arcade,
  name: string,
): Promise<Result<StoredBackup & { content: Readable }, 'no-such-backup'>> {
  const folder = backupFolderIn(settings.dataFolder);
  const backup = (await backupsIn(folder)).find((backup) => backup.name === name);
  const file = backup && (await open(join(folder, backup.name)).catch(ignoreMissing));
  return backup && file ? ok({ ...backup, content: file.createReadStream() }) : refuse('no-such-backup');
}
