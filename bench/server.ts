import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PROGRAM, scratchFolder } from './measure.ts';

/** The built program, serving on loopback while `use` runs. `api` calls it as the system user's player. */
export async function withServer({ data = scratchFolder(), env = {} }, use) {
  const server = spawn(process.execPath, [PROGRAM, 'serve', '--port', '0'], {
    cwd: data,
    env: { ORAKSIL_DATA: data, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
    const cookie = (await fetch(`${url}/api/v1/session/system`, { method: 'POST' })).headers.get('set-cookie');
    async function api(method, path, body) {
      const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
      const response = await fetch(`${url}/api/v1${path}`, { method, headers, body });
      return { status: response.status, body: await response.json() };
    }
    return await use({ url, api });
  } finally {
    server.kill();
    await once(server, 'close');
  }
}
