import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/arcade.ts';
import { freePort, run, serve, start } from './support/program.ts';
import { keys, replayOf } from './support/tetris.ts';

const env = { ORAKSIL_LANG: 'en' };

function expectOneLine({ code, out, err }, cause) {
  expect({ code, out, lines: err.trimEnd().split('\n') }).toEqual({
    code: 1,
    out: '',
    lines: [expect.stringContaining(cause)],
  });
}

test.each([
  [['basebal'], {}, 'no command basebal'],
  [['baseball', '--secrte'], {}, 'no option --secrte'],
  [['baseball', '--secret', '713,112'], {}, '"112": A digit is repeated'],
  [['baseball', '--lang', 'fr'], {}, 'ko or en'],
  [['link', '--player', ' '], {}, '--player'],
  [['serve', '--port', 'http'], {}, '--port'],
  [['tetris', 'verify'], {}, 'missing: file'],
  [['tetris', 'verify', 'absent.json'], {}, 'no file absent.json'],
  [['groupbot', 'list'], { ORAKSIL_FRIEND_LIMIT: 'ten' }, 'ORAKSIL_FRIEND_LIMIT is "ten"'],
  [['invite'], { ORAKSIL_PUBLIC_URL: 'arcade.test' }, 'ORAKSIL_PUBLIC_URL'],
])('%j %j gets one line that names the cause', async (args, more, cause) => {
  expectOneLine(await run(args, { env: { ...env, ...more } }), cause);
});

test('a taken port, a damaged database and a newer one each get their remedy', async () => {
  const { url, data, kill } = await serve();
  expectOneLine(await run(['serve', '--port', new URL(url).port], { env }), 'Choose another with --port');
  expect((await kill('SIGTERM')).code).toBe(0);

  const path = join(data, 'oraksil.sqlite');
  const database = new DatabaseSync(path);
  database.exec("insert into kysely_migration values ('999-later', '2999-01-01')");
  database.close();
  expectOneLine(await run(['invite'], { data, env }), 'Update Oraksil');
  writeFileSync(path, 'not a database'.repeat(100));
  expectOneLine(await run(['invite'], { data, env }), 'restore a backup');
});

test('settings load from a .env file as Notepad saves it', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, '.env'), '\ufeffORAKSIL_LANG=en\r\nORAKSIL_PUBLIC_URL=https://arcade.test/\r\n');
  expect(await run(['link'], { data })).toMatchObject({
    out: expect.stringMatching(/^https:\/\/arcade\.test\/link#/),
    err: expect.stringContaining('works once'),
  });
});

test('the invite stays the same until it is replaced, and no token is stored', async () => {
  const data = scratchFolder();
  const links = [];
  for (const args of [['invite'], ['invite'], ['invite', '--replace'], ['link']])
    links.push((await run(args, { data })).out.trim());
  expect([links[1] === links[0], links[2] === links[0]]).toEqual([true, false]);
  const stored = readdirSync(data)
    .map((name) => readFileSync(join(data, name), 'latin1'))
    .join();
  for (const link of links) expect(stored).not.toContain(link.split('#')[1]);
});

test('groupbot takes words from the shell, or lines from its input', async () => {
  const data = scratchFolder();
  expect(await run(['groupbot', 'add', 'Mary Jane', '21', 'girl'], { data })).toMatchObject({ code: 0 });
  const refused = await run(['groupbot', 'add', 'mina', '-1', 'girl', '--json'], { data });
  expect([refused.code, JSON.parse(refused.out).error]).toEqual([1, 'invalid-age']);
  const { code, out } = await run(['groupbot', '--json'], { data, input: 'list\r\nfind nobody' });
  expect([
    code,
    ...out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ]).toMatchObject([0, { ok: true, text: 'Mary Jane, 21, 여성' }, { ok: false }]);
});

test.each(['baseball', 'groupbot', 'tetris bot'])('%s stops at a piped line of over 64 MB', async (command) => {
  const { code, err } = await run(command.split(' '), { env, input: Buffer.alloc(65 * 2 ** 20, 'a') });
  expect({ code, err }).toEqual({ code: 1, err: 'Stopped at a line of input that is over 64 MB.\n' });
});

test('the console ends when it is told to, though its pipe stays open', async () => {
  const { child, done } = start(['baseball']);
  child.stdin.write('9\n');
  expect(await done).toMatchObject({ code: 0, err: '' });
});

test('verify reads a replay that an editor saved with a BOM, and names a broken field', async () => {
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, `\ufeff${JSON.stringify(replayOf({ queue: 'O', inputs: keys('hardDrop') }), null, 2)}`);
  expect((await run(['tetris', 'verify', file])).out).toContain('점수: 38\n');
  writeFileSync(file, JSON.stringify(replayOf({ rules: { width: 3 } })));
  expectOneLine(await run(['tetris', 'verify', file]), 'rules.width: 4부터 30까지');
});

test('a server prints its own address, though another on its database has just stored a different one', async () => {
  const data = scratchFolder();
  await run(['invite'], { data });
  const database = new DatabaseSync(join(data, 'oraksil.sqlite'));
  database.exec(`create trigger other_server after insert on facts when new.name = 'address'
    begin update facts set value = 'http://127.0.0.1:1' where name = 'address'; end`);
  database.close();
  const port = await freePort();
  expect((await serve({ data, port })).url).toBe(`http://127.0.0.1:${port}`);
});
