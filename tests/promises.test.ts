import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { exports } from '../package.json';
import { testServer } from './support/http.ts';
import { run } from './support/program.ts';

// Other people's programs rely on all that this file lists. A new line is a new promise, and no line may ever go.
const PROMISED = JSON.parse(readFileSync('tests/fixtures/promises.json', 'utf8'));

/** Each command and each of its flags, from its help, which must have an example. */
async function commandsUnder(path) {
  const { code, out } = await run([...path, '--help'], { env: { ORAKSIL_LANG: 'en' } });
  expect([code, out]).toEqual([0, expect.stringMatching(/Example:\n {2}oraksil /)]);
  const name = ['oraksil', ...path].join(' ');
  const flags = (out.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm) ?? []).filter((flag) => flag !== '--help');
  const commands = /Commands:\n(.*?)\n\n/s.exec(out)?.[1].match(/(?<=^ {2})[a-z]+/gm) ?? [];
  const below = await Promise.all(commands.map((command) => commandsUnder([...path, command])));
  return [name, ...flags.map((flag) => `${name} ${flag}`), ...below.flat()];
}

test("the libraries' exports", async () => {
  const names = [];
  for (const [path, { default: file }] of Object.entries(exports)) {
    names.push(...Object.keys(await import(resolve(file))).map((name) => `oraksil${path.slice(1)} ${name}`));
  }
  expect(names.sort()).toEqual(PROMISED.exports);
});

test('the commands and their flags', async () => {
  expect((await commandsUnder([])).sort()).toEqual(PROMISED.commands);
});

test('the routes', async () => {
  expect([...(await (await testServer()).routes())].sort()).toEqual(PROMISED.routes);
});
