import { expect, test } from 'vitest';
import { button, memberPage, newcomer, PHONE, sharedArcade } from '../support/browser.ts';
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

const namesOf = ({ inputs }) => inputs.map(([, name]) => name);

const fieldPicture = (page) => page.locator('.field canvas').evaluate((canvas) => canvas.toDataURL());

test('a Sprint is finished on a phone, by touch alone, with no scrolling', async () => {
  const { url, page } = await newcomer(PHONE);
  await startGame(page, url, 'sprint');
  const devtools = await page.context().newCDPSession(page);
  const centres = {};
  for (const move of ['left', 'right', 'cw', 'ccw', 'hardDrop']) {
    const { x, y, width, height } = await page.locator(`.touch-${move}`).boundingBox();
    expect([Math.min(width, height) >= 48, y + height <= 844]).toEqual([true, true]);
    centres[move] = { x: x + width / 2, y: y + height / 2 };
  }
  // Both ends carry one time, so that a busy machine can't stretch a tap into a hold.
  async function tap(move) {
    const timestamp = Date.now() / 1000;
    await Promise.all([
      devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [centres[move]], timestamp }),
      devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
    ]);
  }
  await stack(page, {
    async place(_page, taps) {
      for (const move of [...taps, 'hardDrop']) await tap(move);
    },
  });
  await page.getByRole('dialog', { name: 'Sprint · Finished!' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
}, 180_000);

test('a gamepad starts and plays a game: once a press, and a diagonal never drops', async () => {
  const { url, page } = await newcomer();
  await page.addInitScript(() => {
    window.down = [];
    const buttons = () => Array.from({ length: 16 }, (_, index) => ({ pressed: window.down.includes(index) }));
    navigator.getGamepads = () => [null, { buttons: buttons(), axes: [0, 0] }];
  });
  async function hold(...looks) {
    for (const down of looks) {
      await nextFrames(page);
      await page.evaluate((buttons) => (window.down = buttons), down);
      await nextFrames(page);
    }
  }
  await page.goto(`${url}/tetris`);
  await button(page, 'Continue').waitFor();
  await hold([0], [], [13], [], [0], []);
  await inPhase(page, 'playing');
  await hold([1], [1], [], [14, 12], [12], [], [12], [12], [], [4], [], [9], []);
  await inPhase(page, 'paused');
  await hold([9], []);
  await inPhase(page, 'playing');
  const replay = await loseAndSave(page);
  expect([replay.mode, ...namesOf(replay).slice(0, 5)]).toEqual(['sprint', 'cw', '+left', '-left', 'hardDrop', 'hold']);
});

test('a preset is felt at once in the settings, and DAS stays charged through a retry', async () => {
  const { url, page } = await newcomer();
  await page.goto(`${url}/tetris/settings`);
  await button(page, 'Competitive').click();
  expect(await page.locator('.option', { hasText: 'DAS' }).first().textContent()).toContain('6.0 F');
  await button(page, 'Try the keys').click();
  const before = await fieldPicture(page);
  await tapKey(page, 'Space');
  await expect.poll(() => fieldPicture(page)).not.toBe(before);
  await page.getByLabel('Initial rotation').check();
  await page.getByRole('spinbutton', { name: 'Count on retry' }).fill('1');
  await page.keyboard.press('Tab');

  await startGame(page, url, 'sprint');
  for (const key of ['ArrowLeft', 'KeyX']) await page.keyboard.down(key);
  await tapKey(page, 'KeyR');
  expect(await page.getByRole('timer').textContent()).toBe('1');
  await inPhase(page, 'playing');
  for (const key of ['ArrowLeft', 'KeyX']) await page.keyboard.up(key);
  const replay = await loseAndSave(page);
  expect(replay).toMatchObject({ rules: { rotation: 'srs+' }, handling: { das: 100, arr: 0, sdf: 0 } });
  expect(namesOf(replay).slice(0, 5)).toEqual(['+left', 'cw', expect.stringMatching(/^charge:\d{3}$/), '-left', '-cw']);
});

test('patterns mark the pieces, and reduced motion leaves out the effects', async () => {
  const url = await sharedArcade();
  async function afterDrop(name, options, display) {
    const page = await memberPage(url, name, { lively: true, ...options });
    await storePreferences(page, { display });
    await openTetris(page, `${url}/tetris/practice`);
    await page.getByLabel('Queue').fill('OOO');
    await page.keyboard.press('Enter');
    await expect.poll(() => activePiece(page)).toBe('O');
    await tapKey(page, 'Space');
    await expect.poll(() => gauge(page, 'Score')).not.toBe('0');
    await nextFrames(page);
    return { picture: await fieldPicture(page), hasEffects: (await page.locator('.effects > i').count()) > 0 };
  }
  const still = await afterDrop('a', { reducedMotion: 'reduce' }, {});
  expect(still.hasEffects).toBe(false);
  expect(await afterDrop('b', {}, { effects: false })).toEqual(still);
  expect(await afterDrop('c', {}, {})).toEqual({ ...still, hasEffects: true });
  expect((await afterDrop('d', {}, { effects: false, patterns: true })).picture).not.toBe(still.picture);
});
