import type { Input } from '../replay.ts';

/**
 * Spends `rows` on attacks that fly the other way, oldest first, and returns what is left. The server does this with
 * an attack that a client reports, and the client with one that it receives, and both come to the same.
 */
export function cancelInFlight(rows: number, oncoming: readonly { rows: number }[]): number {
  let left = rows;
  for (const attack of oncoming) {
    const cancelled = Math.min(left, attack.rows);
    attack.rows -= cancelled;
    left -= cancelled;
  }
  return left;
}

export const garbageInput = (rows: number, hole: number): Input => `garbage:${rows}:${hole}`;
