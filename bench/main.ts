import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

const BENCHMARKS = import.meta.glob('./*.bench.ts');

// `npm run bench -- simulate` runs only the files whose name has that word.
const [program, ...wanted] = process.argv.slice(1);
const alone = BENCHMARKS[wanted[0]];
if (alone) await (await alone()).default();
else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  const { simulateMeter, slownessOf } = await import('./slowness.ts');
  const measureSpeeds = await simulateMeter();
  const failed = [];
  for (const path of Object.keys(BENCHMARKS)) {
    if (wanted.length > 0 && !wanted.some((word) => path.includes(word))) continue;
    // Anew for each file, since a shared machine's speed changes from one minute to the next.
    const slowness = slownessOf(measureSpeeds());
    console.log(`\n${path}, with its targets in time stretched by ${slowness.toFixed(2)}`);
    const env = { ...process.env, BENCH_SLOWNESS: String(slowness) };
    // A process each, because code that one has warmed up for its own inputs runs slower for the next.
    if (spawnSync(process.execPath, [program, path], { stdio: 'inherit', env }).status !== 0) failed.push(path);
  }
  console.log(failed.length > 0 ? `\nFAILED: ${failed.join(', ')}` : '\nEvery target was met.');
  if (failed.length > 0) process.exitCode = 1;
}
