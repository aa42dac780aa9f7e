import { expect, test } from 'vitest';
import { scratchFolder } from './support/arcade.ts';
import { run, start, until } from './support/program.ts';

const MENU = '게임을 새로 시작하려면 1, 기록을 보려면 2, 통계를 보려면 3, 종료하려면 9을 입력하세요.';
const GAME = `
컴퓨터가 숫자를 뽑았습니다.

숫자를 입력해주세요: 123
1볼 1스트라이크
숫자를 입력해주세요: 145
1볼
숫자를 입력해주세요: 671
2볼
숫자를 입력해주세요: 216
1스트라이크
숫자를 입력해주세요: 713
3스트라이크

3개의 숫자를 모두 맞히셨습니다.
-------게임 종료-------
`;
const TRANSCRIPT = `${MENU}
1
${GAME}
${MENU}
2

- [1] / 시작시간: TIME / 종료시간: TIME / 횟수: 5

-------기록 종료-------

${MENU}
3

가장 적은 횟수: 5회 - [1]
가장 많은 횟수: 5회 - [1]
평균횟수: 5회

-------통계 종료-------

${MENU}
9

애플리케이션이 종료되었습니다.
`;

const type = (lines, args = [], options = {}) =>
  run(['baseball', ...args], { input: `${lines.split('/').join('\n')}\n`, ...options });

test('the transcript, and the same game again in a later run', async () => {
  const data = scratchFolder();
  const { out, code } = await type('1/123/145/671/216/713/2/3/9', ['--secret', '713'], { data });
  expect([out.replaceAll(/\d{4}\. \d\d\. \d\d \d\d:\d\d/g, 'TIME'), code]).toEqual([TRANSCRIPT, 0]);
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
