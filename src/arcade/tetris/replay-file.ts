import { readFile, stat } from 'node:fs/promises';
import { checkReplaySize, parseReplay } from '../../tetris/read-replay.ts';
import type { Replay } from '../../tetris/replay.ts';

/** Throws a `ReplayError` for a file that is too large or is no replay. */
export async function readReplayFile(path: string): Promise<Replay> {
  checkReplaySize((await stat(path)).size);
  return parseReplay(new TextDecoder().decode(await readFile(path)));
}
