// Replays as they are stored: their JSON, gzipped, in base 64.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';

export const packReplay = async (json: string): Promise<string> => (await promisify(gzip)(json)).toString('base64');

/** The JSON, as bytes. */
export const unpackReplay = (packed: string): Promise<Buffer> => promisify(gunzip)(Buffer.from(packed, 'base64'));
