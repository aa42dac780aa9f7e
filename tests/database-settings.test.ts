import { expect, test } from 'vitest';
import { freePort, run } from './support/program.ts';

const complaint = async (env) => {
  const { code, out, err } = await run(['invite', '--lang', 'en'], { env });
  expect({ code, out, lines: err.trim().split('\n').length }).toEqual({ code: 1, out: '', lines: 1 });
  expect(err).not.toContain('hunter2');
  return err;
};

test('an unreachable database gets one line with the remedy', async () => {
  const place = `127.0.0.1:${await freePort()}/arcade`;
  expect(await complaint({ DATABASE_URL: `postgres://me:hunter2@${place}` })).toContain(
    `Can't reach PostgreSQL at postgres://${place}. Check that it is running`,
  );
});

test.each([
  [{ DATABASE_URL: 'mysql://me:hunter2@127.0.0.1/arcade' }, 'DATABASE_URL must look like postgres://'],
  [{ DATABASE_URL: 'postgres://me:hunter2#@127.0.0.1/arcade' }, 'percent-encoded'],
  [{ REDIS_URL: 'hunter2@127.0.0.1' }, 'REDIS_URL must look like redis://'],
  [{ REDIS_URL: 'redis://127.0.0.1:1' }, 'Set DATABASE_URL'],
  [{ ORAKSIL_DRAIN_SECONDS: '5m' }, 'a whole number of seconds'],
])('%o is refused', async (env, words) => expect(await complaint(env)).toContain(words));

test('a terminal command loads pg only when it uses it, and never Redis or Colyseus', async () => {
  async function librariesLoaded(env) {
    const { err } = await run(['invite'], { env: { ...env, NODE_DEBUG: 'esm' } });
    return ['pg', 'ioredis', '@colyseus'].filter((name) => err.includes(`node_modules/${name}/`));
  }
  const place = `127.0.0.1:${await freePort()}`;
  expect(await librariesLoaded({})).toEqual([]);
  expect(await librariesLoaded({ DATABASE_URL: `postgres://${place}`, REDIS_URL: `redis://${place}` })).toEqual(['pg']);
});
