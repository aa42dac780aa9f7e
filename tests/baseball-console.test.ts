import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/arcade.ts';
import { zoneAtNoon } from './support/baseball.ts';
import { run, start, until } from './support/program.ts';
import { GAME, MENU, TRANSCRIPT, undated } from './support/transcript.ts';

const type = (lines, args = [], options = {}) =>
  run(['baseball', ...args], { input: `${lines.split('/').join('\n')}\n`, ...options });

test('the transcript, and the same game again in a later run', async () => {
  const data = scratchFolder();
  const { out, code } = await type('1/123/145/671/216/713/2/3/9', ['--secret', '713'], { data });
  expect([undated(out), code]).toEqual([TRANSCRIPT, 0]);
  expect((await type('2 1', [], { data })).out).toContain(`2 1\n${GAME}`);
});

test('bad guesses are named and not counted; unfinished games are not kept', async () => {
  const { out } = await type('1/포기/1/12/102/122/\x1b[2J/589/7/2 9/2 1회/1/123', ['--secret', '713,589']);
  expect(out).toContain('정답은 713입니다');
  expect(new Set(out.match(/^\[ERROR\].*/gm)).size).toBe(6);
  expect(out.match(/^- .*/gm)).toEqual([expect.stringMatching(/^- \[1\].*횟수: 1$/)]);
  expect(out).not.toContain('\x1b');
});

test('English, by flag or by setting, and records by player', async () => {
  const data = scratchFolder();
  await type('1/713', ['--secret', '713', '--player', 'Mina'], { data });
  expect((await type('3', ['--lang', 'en', '--player', 'mina'], { data })).out).toContain('Fewest: 1 try - [1]');
  expect((await type('3', [], { data, env: { ORAKSIL_LANG: 'en' } })).out).toContain('No records.');
});

test('Ctrl-C says goodbye and exits 130', async () => {
  const game = start(['baseball']);
  await until(() => game.text.out.includes(MENU));
  expect(await game.kill('SIGINT')).toMatchObject({ code: 130, out: `${MENU}\n\n애플리케이션이 종료되었습니다.\n` });
});

test('consoles that finish games at once give each its own id', async () => {
  const data = scratchFolder();
  await Promise.all(Array.from({ length: 6 }, () => type('1/713/1/713', ['--secret', '713,713'], { data })));
  const { out } = await type('2', [], { data });
  expect(out.match(/(?<=^- \[)\d+/gm).map(Number)).toEqual(Array.from({ length: 12 }, (_, index) => index + 1));
});

test('a review and a retry, from the menu and by command', async () => {
  const data = scratchFolder();
  const { out } = await type('4/1/123/145/671/216/713/4/4 2/4 1 다시/713/2', ['--secret', '713'], { data });
  const sum = '기준 4.64 + 실력 1.00 − 운 0.64 = 5회';
  expect(out.match(/^\[ERROR\].*/gm)).toEqual(['[ERROR] 기록이 없습니다.', '[ERROR] 2번 게임 기록이 없습니다.']);
  for (const line of [sum, '671 다음에 남은 후보는 713 하나뿐', '4 1 다시', '기준 4.64 + 실력 0.00 − 운 0.64 = 4회'])
    expect(out).toContain(line);
  expect(out).not.toContain('- [2]');
  expect((await run(['baseball', 'review', '1'], { data })).out).toContain(sum);
});

test('options: four digits with zero, hard mode, a limit and a hint', async () => {
  const args = '--lang en --digits 4 --zero --hard --limit 2 --secret 0123,0123'.split(' ');
  const { out } = await type('1/123/0132/4567/hint/0123/1/4567/8901/2/3', args);
  for (const line of [
    'exactly 4 digits',
    'In hard mode',
    '1 try left',
    '6 numbers are still possible',
    'You got all 4 digits.',
    'out of tries. The number was 0123',
    'Lost: 1 game\nWon with a hint, and not counted: 1 game',
  ]) {
    expect(out).toContain(line);
  }
  expect(out.match(/(?<=at most \/ ).*/g)).toEqual(['Hint used', 'Lost']);
});

test('a wrong entry tells of the entries that the menu leaves out', async () => {
  expect((await type('7')).out).toMatch(/^\[ERROR\].*"2 1".*"2 5회"/m);
});

test('a game that was left can be finished after a new one', async () => {
  const options = { data: scratchFolder() };
  await type('1/123/145', ['--secret', '713'], options);
  const { out } = await type('1/589/1 이어서/671/216/713/1 이어서', ['--secret', '589'], options);
  expect(out).toContain(GAME);
  expect(out).toContain('[ERROR] 이어서 할 게임이 없습니다.');
});

test('the daily puzzle goes on where it was left, and there is one go', async () => {
  const options = { data: scratchFolder(), env: { ORAKSIL_TZ: zoneAtNoon(), ORAKSIL_LANG: 'en' } };
  await type('hint', ['daily'], options);
  const { out } = await type('giveup', ['daily'], options);
  expect(out).toContain('not solved (Hint used)');
  expect(out).not.toContain('Luck');
  expect((await type('123', ['daily'], options)).out).toContain("You have had your go at today's puzzle");
});

test('the computer asks for the number when the answers contradict each other, and names the wrong one', async () => {
  const { out } = await type('2S1B/n/낫싱/N/789', ['computer', '--lang', 'en', '--hard']);
  expect(out).toContain('[ERROR] No number can give that answer.');
  expect(out.match(/^For guess.*/gm)).toEqual(['For guess 3, 789, you said “Nothing”, but it was “3 strikes”.']);
});

test('solve prints JSON, and says when it estimates', async () => {
  const solve = (...args) => run(['baseball', 'solve', '--lang', 'en', ...args]);
  expect(JSON.parse((await solve('123=1B1S', '145=1B', '671=2B', '--json')).out)).toEqual({
    remaining: 1,
    total: 1,
    best: ['713'],
    exact: true,
  });
  expect((await solve('--digits', '4', '--zero', '0123=N')).out).toMatch(/Still possible: 360.*This is an estimate/s);
});

test.each([
  ['solve 123=N 124=2S', 'contradict each other'],
  ['solve 123', 'as in 123=1B1S'],
  ['daily --digits 4', '--digits does not apply to daily'],
  ['--limit 0', 'from 1 to 20'],
  ['review x', "not a game's id"],
])('baseball %s is a mistake: %s', async (args, cause) => {
  const result = await run(['baseball', ...args.split(' '), '--lang', 'en']);
  expect(result).toMatchObject({ code: 1, out: '', err: expect.stringContaining(cause) });
});

test('a database that fails after the menu has shown ends the console at once, with its remedy', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'oraksil.sqlite'), 'not a database'.repeat(100));
  // Its input stays open, as a person's would.
  const { code, out, err } = await start(['baseball', '--lang', 'en'], { data }).done;
  expect([code, out.trim().split('\n').length]).toEqual([1, 1]);
  expect(err).toContain('restore a backup');
});
