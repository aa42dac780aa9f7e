import { stackedReplay } from '../tests/support/stacker.ts';
import { thenAndNow, timedInTurn } from './baseline.ts';

/** What version 0.1.0's `simulate` does, in pieces a second, on the AMD EPYC for which the targets in time were set. */
const REFERENCE_SPEED = 331_000;

/** Builds both versions, and returns what measures the speed of their `simulate`, in pieces a second. */
export async function simulateMeter() {
  const versions = await thenAndNow('src/tetris/index.ts');
  // A turn and its undoing bring a piece to the ten inputs that people use.
  const replayOf = (seed) => JSON.parse(JSON.stringify(stackedReplay({ seed, wasted: ['cw', 'ccw'] })));
  const replays = Array.from({ length: 100 }, (_, seed) => replayOf(seed));
  const pieces = replays.reduce((sum, replay) => sum + versions.now.simulate(replay).locks.length, 0);
  const inputs = replays.reduce((sum, replay) => sum + replay.inputs.length, 0);
  return () => {
    const ms = timedInTurn(versions, 60, (version) => replays.map(version.simulate));
    return { old: (1000 * pieces) / ms.old, now: (1000 * pieces) / ms.now, inputsAPiece: inputs / pieces };
  };
}

/** How many times as long this machine takes. A faster one is held to the targets as they are. */
export const slownessOf = ({ old }) => Math.max(1, REFERENCE_SPEED / old);
