import { cpus } from 'node:os';

const BENCHMARKS = import.meta.glob('./*.bench.ts');

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
// `npm run bench -- simulate` runs only the files whose name has that word.
const wanted = process.argv.slice(2);
for (const [path, load] of Object.entries(BENCHMARKS)) {
  if (wanted.length === 0 || wanted.some((word) => path.includes(word))) await (await load()).default();
}
