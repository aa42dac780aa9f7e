import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const PROGRAM = resolve('dist/node/oraksil.js');

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)];
}

export const median = (values) => percentile(values, 50);

/** The milliseconds that each of `runs` runs took. */
export async function timed(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    await work(run);
    times.push(performance.now() - began);
  }
  return times;
}

/** From `main.ts`. It makes each target in time a ratio to version 0.1.0 on the same machine. */
const SLOWNESS = Number(process.env.BENCH_SLOWNESS ?? 1);
const UNITS_OF_TIME = ['ms', 's', '% of a core'];

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });

/** Prints a figure, and fails the run when it misses its target. `isSpeed` marks a rate that a slower machine lowers. */
export function report(name, value, unit, { atLeast, atMost, isSpeed } = {}) {
  const stated = atLeast ?? atMost;
  const line = `${name}: ${rounded(value)} ${unit}`;
  if (stated === undefined) return console.log(line);
  const limit = isSpeed ? stated / SLOWNESS : UNITS_OF_TIME.includes(unit) ? stated * SLOWNESS : stated;
  const missed = !(atLeast === undefined ? value <= limit : value >= limit);
  const target = `${atLeast === undefined ? 'at most' : 'at least'} ${stated}`;
  console.log(`${line} (${missed ? 'MISSED: ' : ''}${target}${limit === stated ? '' : `, here ${rounded(limit)}`})`);
  if (missed) process.exitCode = 1;
}

/** The percentage of `items` that pass, with their count. */
export function reportShare(name, items, passes, target) {
  const count = items.filter(passes).length;
  report(name, (100 * count) / items.length, `%, ${count} of ${items.length}`, target);
}

const scratchFolders = [];
process.on('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is removed when the benchmarks end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-bench-'));
  scratchFolders.push(folder);
  return folder;
}
