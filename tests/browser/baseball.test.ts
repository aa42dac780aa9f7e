import { describe, expect, test } from 'vitest';
import { messagesOf } from '#messages';
import { judge } from '../../src/baseball/attempt.ts';
import { secretsFitting } from '../../src/baseball/clue.ts';
import { parseHint } from '../../src/baseball/command.ts';
import { CLASSIC, rulesOfKey } from '../../src/baseball/rules.ts';
import { zoneAtNoon } from '../support/baseball.ts';
import {
  button,
  DESKTOP,
  link,
  memberPage,
  newPage,
  PHONE,
  seriousAxeFindings,
  sharedArcade,
} from '../support/browser.ts';
import { run, serve } from '../support/program.ts';

const innings = (page) => page.locator('.scoreboard .inning');
const isOver = async (page) => (await page.locator('.ending').count()) > 0;

/** By the pad on a phone, and by the keyboard otherwise. */
async function enter(page, guess) {
  await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
  if (page.viewportSize().width === DESKTOP.viewport.width) return page.keyboard.type(`${guess}\n`);
  for (const digit of guess) await page.locator('.digit-keys').getByText(digit).tap();
  await button(page, 'Pitch').tap();
}

async function pitch(page, guess) {
  await page.locator('.guessing').waitFor();
  const before = await innings(page).count();
  await enter(page, guess);
  await innings(page).nth(before).or(page.locator('.ending')).waitFor();
}

/** Plays to the end by what the scoreboard shows, and returns the tries. */
async function playOut(page, rules = CLASSIC) {
  for (await page.locator('.guessing').waitFor(); ; ) {
    const rows = await innings(page).evaluateAll((rows) =>
      rows.map((row) => [row.querySelector('.tiles').textContent, row.querySelector('.lamps').title]),
    );
    const clues = rows.map(([digits, hint]) => ({ digits, ...parseHint(hint, rules).value }));
    await pitch(page, secretsFitting(clues, rules)[0]);
    if (await isOver(page)) return clues.length + 1;
  }
}

const overflowOf = (page) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);

async function expectSound(page) {
  expect([await seriousAxeFindings(page), (await overflowOf(page))[0]]).toEqual([[], 0]);
}

async function arrive(url, name, device, path = '') {
  const page = await memberPage(url, name, device);
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`${url}/baseball${path}`);
  return page;
}

describe.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s', (kind, device) => {
  test('a challenge is made, played with a memo through a reload, reviewed, retried and seen by its author', async () => {
    const url = await sharedArcade();
    const author = await arrive(url, `${kind} author`, device, '/challenges');
    await author.getByLabel('Your number').fill('711');
    await button(author, 'Make the link').click();
    await author.getByText('A digit is repeated').waitFor();
    await author.getByLabel('Your number').fill('713');
    await button(author, 'Make the link').click();

    const page = await memberPage(url, `<b>${kind}`, device);
    await page.goto(await author.getByLabel('Link to the challenge').inputValue());
    await button(page, 'Take it on').click();
    for (const guess of ['123', '145']) await pitch(page, guess);
    await (device === PHONE ? button(page, 'Digit 4: unmarked').tap() : page.keyboard.press('Shift+Digit4'));
    await page.reload();
    await button(page, 'Digit 4: out').waitFor();
    expect([await innings(page).locator('.lamp.lit').count(), await overflowOf(page)]).toEqual([3, [0, 0]]);
    await expectSound(page);

    for (const guess of ['671', '216', '713']) await pitch(page, guess);
    await page.getByText('After 671, only 713 was left.').waitFor();
    expect(await page.locator('.review-sum dd').allTextContents()).toEqual(['4.64', '+1.00', '−0.64', '= 5']);
    await expectSound(page);
    await button(page, 'Retry from guess 4').click();
    expect(await playOut(page)).toBe(4);

    await button(author, 'Refresh').click();
    await author.getByRole('heading', { name: `<b>${kind}` }).waitFor();
    expect(await innings(author).locator('.tiles').allTextContents()).toEqual(['123', '145', '671', '216', '713']);
  });

  test('the daily puzzle has one go, a board and a result to share; then a game with every option', async () => {
    const { url } = await serve({ env: { ORAKSIL_TZ: zoneAtNoon() } });
    const page = await arrive(url, 'mina', device);
    await link(page, 'One number for everyone').click();
    await page.getByText('Nobody has solved it yet.').waitFor();
    await button(page, "Play today's puzzle").click();
    const tries = await playOut(page);
    expect(await page.getByLabel('Result to share').inputValue()).toContain(`🎯 ${tries} tr`);
    await link(page.getByRole('main'), 'Leaderboard').click();
    await page.getByRole('row', { name: `1 mina ${tries}` }).waitFor();
    await page.getByText('Streak: 1 day').waitFor();
    expect(await button(page, "Play today's puzzle").count()).toBe(0);
    await expectSound(page);

    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await button(page, '4 digits').click();
    await page.getByText('More rules').click();
    for (const option of ['Allow 0', 'Hard mode']) await page.getByLabel(option).check();
    await page.getByLabel('Limit on tries').selectOption('2');
    await button(page, 'New game').click();
    await button(page, 'Hint').click();
    await page.getByText('5040 numbers are still possible').waitFor();
    expect(await overflowOf(page)).toEqual([0, 0]);
    await playOut(page, rulesOfKey('4-zero'));
    await link(page, 'Records').click();
    await page.getByRole('row', { name: /4 digits, with 0, hard mode, 2 tries at most.*Hint used/ }).waitFor();
  });

  test('the computer shows which answer was wrong, and then finds the number', async () => {
    const page = await arrive(await sharedArcade(), `${kind} thinker`, device, '/computer');
    await button(page, 'I have one').click();
    async function answerUntil(end, lieFirst) {
      for (let lie = lieFirst; ; lie = false) {
        await page.locator('.answers').or(end).waitFor();
        if (await end.count()) return;
        const [guess, turn] = [await page.locator('.computer-guess .tiles').textContent(), await innings(page).count()];
        const answer = lie ? 'Nothing' : messagesOf('baseball/common', 'en').hint(judge('713', guess));
        await button(page, new RegExp(`: ${answer}$`)).click();
        await innings(page).nth(turn).waitFor();
      }
    }
    await answerUntil(page.getByLabel('What was your number?'), true);
    await page.keyboard.type('713\n');
    await page.getByText('For guess 1, 123, you said “Nothing”, but it was “1 ball 1 strike”.').waitFor();
    expect(await page.locator('[data-wrong=true]').count()).toBe(1);
    await expectSound(page);
    await button(page, 'Correct it and go on').click();
    await answerUntil(page.getByText('It is 713!'), false);
  });
});

test('a player has one list of games, in the console and the browser', async () => {
  const { url, data, kill } = await serve();
  const type = async (input, ...args) => (await run(['baseball', '--player', 'mina', ...args], { data, input })).out;
  await type('1\n123\n145\n671\n216\n713\n', '--secret', '713');
  const page = await newPage();
  await page.goto((await run(['link', '--player', 'mina'], { data })).out.trim());
  await page.locator('main button.primary').click();
  await link(page, 'mina').waitFor();
  await page.goto(`${url}/baseball`);
  await button(page, 'New game').click();
  await enter(page, '112');
  await page.getByText('A digit is repeated').waitFor();
  for (const _ of '112') await page.keyboard.press('Backspace');
  const tries = await playOut(page);

  await link(page, 'Records').click();
  await expect.poll(() => page.locator('tbody td:nth-child(4)').allTextContents()).toEqual([`${tries}`, '5']);
  expect((await type('2\n')).match(/(?<=횟수: )\d+/g)).toEqual(['5', `${tries}`]);
  await expectSound(page);

  await link(page, 'Game 1').click();
  await page.getByRole('slider').fill('2');
  await expect.poll(() => innings(page).count()).toBe(2);
  await button(page, 'Replay').click();
  await innings(page).nth(2).waitFor();

  await link(page, 'Statistics').click();
  await page.getByRole('img', { name: 'Skill over time' }).waitFor();
  const [average] = (await type('3\n')).match(/(?<=평균횟수: )[\d.]+/);
  expect(await page.locator('.baseball-figure').last().textContent()).toBe(`${average} tries`);
  await expectSound(page);

  await page.goto(`${url}/baseball`);
  await button(page, 'New game').click();
  await page.locator('.guessing').waitFor();
  await kill();
  await enter(page, '123');
  await page.getByText("The server can't be reached").waitFor();
  expect(await page.getByLabel('Your guess').inputValue()).toBe('123');
});
