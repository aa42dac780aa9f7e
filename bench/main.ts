import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

const BENCHMARKS = import.meta.glob('./*.bench.ts');

// `npm run bench -- simulate` runs only the files whose name has that word.
const [program, ...wanted] = process.argv.slice(1);
const alone = BENCHMARKS[wanted[0]];
if (alone) await (await alone()).default();
else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  const slowness = await (await import('./slowness.ts')).measureSlowness();
  console.log(
    `Version 0.1.0 takes ${slowness.toFixed(2)} times as long here, so the targets in time are stretched by that.`,
  );
  const env = { ...process.env, BENCH_SLOWNESS: String(slowness) };
  for (const path of Object.keys(BENCHMARKS)) {
    if (wanted.length > 0 && !wanted.some((word) => path.includes(word))) continue;
    // A process each, because code that one has warmed up for its own inputs runs slower for the next.
    if (spawnSync(process.execPath, [program, path], { stdio: 'inherit', env }).status !== 0) process.exitCode = 1;
  }
}
