import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { median, PROGRAM, report, scratchFolder } from './measure.ts';

export default async function () {
  // A bare environment, because NODE_EXTRA_CA_CERTS alone triples Node's start-up.
  const data = scratchFolder();
  const startNode = (args) => spawn(process.execPath, args, { cwd: data, env: { ORAKSIL_DATA: data } });
  async function untilFirstOutput(args) {
    const began = performance.now();
    const child = startNode(args);
    const closed = once(child, 'close');
    await Promise.race([once(child.stdout, 'data'), closed]);
    const ms = performance.now() - began;
    child.stdin.end();
    await closed;
    return ms;
  }
  async function untilItEnds(args, input) {
    const began = performance.now();
    const child = startNode(args);
    child.stdin.end(input);
    await once(child, 'close');
    return performance.now() - began;
  }
  const [bare, menu, records] = [[], [], []];
  for (let run = 0; run < 31; run++) {
    bare.push(await untilFirstOutput(['-e', '0']));
    menu.push(await untilFirstOutput([PROGRAM, 'baseball']));
    records.push(await untilItEnds([PROGRAM, 'baseball'], '2\n'));
  }
  const say = (name, times, target?) => {
    const detail = `${median(times).toFixed(0)} ms against ${median(bare).toFixed(0)} ms`;
    report(`${name}, ${detail}`, median(times) / median(bare), '× node -e 0', target);
  };
  say("the console's menu", menu, { atMost: 4 });
  // The menu comes before the database opens.
  say('listing its records and ending', records);
}
