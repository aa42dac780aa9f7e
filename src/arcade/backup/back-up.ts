import { createWriteStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Arcade } from '../arcade.ts';
import { BackupError, type Counts, formatBackup, openBackup } from './backup-file.ts';

/** An earlier backup may be replaced. Any other file is somebody's work, or the database itself. */
async function checkReplaceable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const backup = await openBackup(path).catch(() => Promise.reject(new BackupError('other-file')));
  await backup.close();
}

/** The file appears whole or not at all. It holds personal data, so only its owner may read it. */
export async function backUp({ store: { archive } }: Arcade, path: string): Promise<Counts> {
  await checkReplaceable(path);
  const counts: Counts = {};
  const unfinished = `${path}.${process.pid}.unfinished`;
  try {
    await archive.dump((batches) =>
      pipeline(
        formatBackup(archive.migrations, batches, counts),
        createGzip(),
        createWriteStream(unfinished, { mode: 0o600 }),
      ),
    );
    const file = await open(unfinished, 'r+');
    await file.sync().finally(() => file.close());
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
  return counts;
}
