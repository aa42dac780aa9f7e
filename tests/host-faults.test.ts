import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/arcade.ts';
import { run, serve } from './support/program.ts';

const env = { ORAKSIL_LANG: 'en' };

/** With no file allowed past `kilobytes`, which is how a full disk looks from inside. */
function runCramped(kilobytes, data, args, input = '') {
  const command = [process.execPath, resolve('dist/node/oraksil.js'), ...args];
  const options = { cwd: data, input, encoding: 'utf8', env: { ...env, PATH: process.env.PATH, ORAKSIL_DATA: data } };
  return spawnSync('bash', ['--norc', '-c', `ulimit -f ${kilobytes}; exec "$@"`, 'bash', ...command], options);
}

test.skipIf(process.platform === 'win32')(
  'a full disk gets its remedy, and loses nothing that was acknowledged',
  async () => {
    const data = scratchFolder();
    await run(['invite'], { data });
    const names = [...'abcdefghijklmnopqrstuvwxyz'];
    const { status, stdout, stderr } = runCramped(
      64,
      data,
      ['groupbot'],
      names.map((name) => `add ${name} 20 man\n`).join(''),
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^The disk .* Free some space[^\n]*\n$/)]);
    const added = stdout.trim().split('\n').length;
    expect((await run(['groupbot', 'list'], { data, env })).out.match(/, 20, /g)).toHaveLength(added);
  },
);

test('a folder that cannot be written gets its remedy', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const { code, err } = await run(['invite'], { env: { ...env, ORAKSIL_DATA: join(file, 'data') } });
  expect([code, err]).toEqual([1, expect.stringMatching(/^Can't write to .*ORAKSIL_DATA[^\n]*\n$/)]);
});

test('/healthz fails once the database is gone, and the log is JSON lines with no token in it', async () => {
  const { url, data, kill } = await serve();
  const [, token] = (await run(['link'], { data })).out.trim().split('#');
  const body = JSON.stringify({ token });
  const redeemed = await fetch(`${url}/api/v1/links/redeem`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  const [cookie] = redeemed.headers.get('set-cookie').split(';');
  const health = async () => (await fetch(`${url}/healthz`, { headers: { cookie } })).ok;
  expect(await health()).toBe(true);
  for (const name of readdirSync(data)) rmSync(join(data, name));
  expect(await health()).toBe(false);

  const { err } = await kill('SIGTERM');
  expect(
    err
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ level: 'error', route: '/healthz' }));
  for (const secret of [token, cookie.split('=')[1]]) expect(err).not.toContain(secret);
});
