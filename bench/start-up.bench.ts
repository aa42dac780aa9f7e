import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { median, PROGRAM, report, scratchFolder } from './measure.ts';

export default async function () {
  // A bare environment, because NODE_EXTRA_CA_CERTS alone triples Node's start-up.
  const data = scratchFolder();
  async function untilFirstOutput(args) {
    const began = performance.now();
    const child = spawn(process.execPath, args, { cwd: data, env: { ORAKSIL_DATA: data } });
    const closed = once(child, 'close');
    await Promise.race([once(child.stdout, 'data'), closed]);
    const ms = performance.now() - began;
    child.stdin.end();
    await closed;
    return ms;
  }
  const [bare, menu] = [[], []];
  for (let run = 0; run < 31; run++) {
    bare.push(await untilFirstOutput(['-e', '0']));
    menu.push(await untilFirstOutput([PROGRAM, 'baseball']));
  }
  const detail = `${median(menu).toFixed(0)} ms against ${median(bare).toFixed(0)} ms`;
  report(`the console's menu, ${detail}`, median(menu) / median(bare), '× node -e 0', { atMost: 4 });
}
