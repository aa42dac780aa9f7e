import { simulate } from '../src/tetris/index.ts';
import { stackedReplay } from '../tests/support/stacker.ts';
import { median, report, timed } from './measure.ts';

export default async function () {
  // A turn and its undoing bring a piece to the ten inputs that people use.
  const replayOf = (seed) => JSON.parse(JSON.stringify(stackedReplay({ seed, wasted: ['cw', 'ccw'] })));
  const replays = Array.from({ length: 100 }, (_, seed) => replayOf(seed));
  const pieces = replays.reduce((sum, replay) => sum + simulate(replay).locks.length, 0);
  const inputs = replays.reduce((sum, replay) => sum + replay.inputs.length, 0);
  const times = await timed(60, () => replays.map(simulate));
  report(
    `simulate, at ${(inputs / pieces).toFixed(1)} inputs a piece`,
    pieces / (median(times.slice(10)) / 1000),
    'pieces/s',
    { atLeast: 200_000 },
  );
}
