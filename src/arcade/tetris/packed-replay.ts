import { promisify } from 'node:util';
import { gunzip, gzipSync } from 'node:zlib';
import { formatReplay, type Replay } from '../../tetris/replay.ts';

/** A replay as it is stored: its JSON, gzipped, in base 64. */
export const packReplay = (replay: Replay): string => gzipSync(formatReplay(replay)).toString('base64');

/** The replay's JSON, as bytes. */
export const unpackReplay = (packed: string): Promise<Buffer> => promisify(gunzip)(Buffer.from(packed, 'base64'));
