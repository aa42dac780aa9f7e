import { expect, test } from 'vitest';
import { formatCount, formatDuration } from '../../src/messages/format.ts';
import { button, downloadBy, link, newcomer, seriousAxeFindings } from '../support/browser.ts';
import { run } from '../support/program.ts';
import {
  activePiece,
  gauge,
  inPhase,
  loseAndSave,
  nextFrames,
  openTetris,
  stack,
  startGame,
  storePreferences,
  tapKey,
} from '../support/tetris-page.ts';

const namesOf = ({ inputs }) => inputs.map(([, name]) => name).filter((name) => name !== 'hardDrop');

/** How many pixels of the field are a piece's colour. */
const loudPixels = (page) =>
  page.locator('.field canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, index) => index % 4 < 3 && value > 120 && data[index | 3] > 200).length;
  });

test('a whole Sprint, from the notice to a replay that verifies', async () => {
  const { url, page } = await newcomer({ lively: true });
  await page.goto(url);
  await page.locator('.cabinet', { hasText: 'Tetris' }).click();
  expect(await page.locator('.notice').textContent()).toMatch(
    new RegExp(`1985~${new Date().getFullYear()}.*unofficial`, 's'),
  );
  await page.keyboard.press('Enter');
  await link(page, 'Marathon').waitFor();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await inPhase(page, 'counting');
  await inPhase(page, 'playing');

  const named = page.locator('.callouts', { hasText: /Single|Double|Triple|Tetris/ }).waitFor();
  await stack(page);
  await named;
  await page.getByRole('dialog', { name: 'Sprint · Finished!' }).waitFor();

  const file = await downloadBy(page, button(page, 'Save replay'));
  const { end, score, timeMs } = JSON.parse((await run(['tetris', 'verify', file, '--json'])).out);
  expect([end, formatCount(score)]).toEqual(['finished', await gauge(page, 'Score')]);
  expect(await page.getByRole('dialog').textContent()).toContain(`${formatDuration(timeMs)}`);
  expect(await page.getByRole('dialog').textContent()).toContain(`Score${formatCount(score)}`);

  await page.getByRole('status').getByText('Personal best! No. 1 of all time').waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);

  // The next Sprint races this one.
  await page.keyboard.press('KeyR');
  await inPhase(page, 'playing');
  await stack(page, { lines: 1 });
  await expect.poll(() => gauge(page, 'Pace')).toMatch(/^[+−]\d+\.\d\d$/);
  expect(Number(await gauge(page, 'Pieces/s'))).toBeGreaterThan(0);
  expect(Number(await gauge(page, 'Keys/piece'))).toBeGreaterThan(1);
});

test('pause stops the clock, hides the stack, and counts again', async () => {
  const { url, page } = await newcomer();
  await startGame(page, url, 'marathon');
  await tapKey(page, 'Space');
  await nextFrames(page);
  expect(await loudPixels(page)).toBeGreaterThan(0);
  await tapKey(page, 'Escape');
  await inPhase(page, 'paused');
  await nextFrames(page);
  const time = await gauge(page, 'Time');
  expect(await loudPixels(page)).toBe(0);
  await page.waitForTimeout(200);
  await tapKey(page, 'Escape');
  await page.getByRole('timer').waitFor();
  expect(await gauge(page, 'Time')).toBe(time);
  await expect.poll(() => gauge(page, 'Time')).not.toBe(time);
});

test('hold, by either Shift, once a piece', async () => {
  const { url, page } = await newcomer();
  await startGame(page, url, 'marathon');
  const first = await activePiece(page);
  for (const key of ['ShiftLeft', 'ShiftLeft']) await tapKey(page, key);
  await page.getByRole('img', { name: `Hold: ${first}` }).waitFor();
  expect(await activePiece(page)).not.toBe(first);
  for (const key of ['Space', 'ShiftRight']) await tapKey(page, key);
  await expect.poll(() => activePiece(page)).toBe(first);
});

test('losing focus releases every key and pauses', async () => {
  const { url, page } = await newcomer();
  await startGame(page, url, 'sprint');
  for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.down(key);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await button(page, 'Resume').click();
  await inPhase(page, 'playing');
  expect(namesOf(await loseAndSave(page))).toEqual(['+left', '+softDrop', '-left', '-softDrop']);
});

test('the Korean input method changes nothing, and a frozen frame turns no tap into DAS', async () => {
  const { url, page } = await newcomer();
  await startGame(page, url, 'sprint');
  const devtools = await page.context().newCDPSession(page);
  const send = (type, key, code, more) => devtools.send('Input.dispatchKeyEvent', { type, key, code, ...more });
  for (const type of ['rawKeyDown', 'keyUp']) await send(type, 'ㅋ', 'KeyZ', { windowsVirtualKeyCode: 229 });

  // The key came up after 40 ms, but the page hears of it only after many frames.
  const timestamp = Date.now() / 1000;
  await send('rawKeyDown', 'ArrowLeft', 'ArrowLeft', { timestamp });
  await page.waitForTimeout(400);
  await send('keyUp', 'ArrowLeft', 'ArrowLeft', { timestamp: timestamp + 0.04 });

  const replay = await loseAndSave(page);
  expect(namesOf(replay)).toEqual(['ccw', '+left', '-left']);
  expect(replay.inputs[2][0] - replay.inputs[1][0]).toBeLessThan(45);
});

test('settings are remembered, and are what the game is played by', async () => {
  const { url, page } = await newcomer();
  await page.goto(`${url}/tetris/settings`);
  const numbers = {
    'Field width': 6,
    'Field height': 12,
    Previews: 2,
    'Start level': 3,
    'Lock delay': 900,
    ARE: 0,
    DAS: 90,
    ARR: 0,
    SDF: 99,
  };
  for (const [name, value] of Object.entries(numbers))
    await page.getByRole('spinbutton', { name, exact: true }).fill(String(value));
  const choices = {
    'Rotation system': 'srs+',
    'T-spin mini rule': 'corners',
    'Marathon goal': 'variable',
    "Ultra's length": '180',
  };
  for (const [name, value] of Object.entries(choices)) await page.getByLabel(name).selectOption(value);
  await page.getByLabel('DAS on soft drop').check();
  await button(page, 'Add a key for Turn 180°').click();
  await page.keyboard.press('KeyX');

  await startGame(page, url, 'ultra');
  expect(await page.getByRole('img', { name: 'Next' }).getAttribute('aria-label')).toMatch(/^Next: . .$/);
  await tapKey(page, 'KeyX');
  const replay = await loseAndSave(page);
  expect(replay).toMatchObject({
    rules: {
      width: 6,
      height: 12,
      previews: 2,
      startLevel: 3,
      lockDelay: 900,
      rotation: 'srs+',
      spins: 'corners',
      goal: 'variable',
      ultraSeconds: 180,
    },
    handling: { das: 90, arr: 0, sdf: 40, softDropDas: true },
  });
  expect(namesOf(replay)).toEqual(['flip']);
});

test.each([true, false])('with ghost %s, the floor shows it', async (ghost) => {
  const { url, page } = await newcomer();
  await storePreferences(page, { display: { ghost } });
  await openTetris(page, `${url}/tetris/play/sprint`);
  await inPhase(page, 'playing');
  const tinted = await page.locator('.field canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, canvas.height - 10, canvas.width, 1);
    return data.some((value, index) => index % 4 < 3 && value > 45);
  });
  expect(tinted).toBe(ghost);
});
