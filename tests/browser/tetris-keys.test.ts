import { expect, test } from 'vitest';
import { button, newcomer } from '../support/browser.ts';
import { gauge, inPhase, loseAndSave, startGame, storePreferences, tapKey } from '../support/tetris-page.ts';

/** A tap that no driver's keyboard can make. */
const tapOddly = (page, fields, timeStamp?) =>
  page.evaluate(
    ([fields, timeStamp]) => {
      for (const type of ['keydown', 'keyup']) {
        const event = new KeyboardEvent(type, { ...fields, bubbles: true, cancelable: true });
        if (timeStamp !== undefined) Object.defineProperty(event, 'timeStamp', { value: timeStamp });
        document.activeElement.dispatchEvent(event);
      }
    },
    [fields, timeStamp],
  );

test('keys count under an input method, with no code, and stamped off the clock', async () => {
  const { url, page } = await newcomer();
  await page.goto(`${url}/tetris/settings`);
  await button(page, 'Add a key for Turn anticlockwise').click();
  await tapOddly(page, { key: 'Control', code: '' });
  await button(page, 'Remove R Control from Turn anticlockwise').waitFor();

  await startGame(page, url, 'sprint');
  await tapOddly(page, { key: 'Process', code: 'KeyX', isComposing: true });
  await tapOddly(page, { key: 'Shift', code: '' });
  await tapOddly(page, { key: ' ', code: 'Space' }, 0);
  await tapOddly(page, { key: 'ㅋ', code: 'KeyZ' }, Date.now());
  const { inputs } = await loseAndSave(page);
  expect(inputs.slice(0, 4).map(([, name]) => name)).toEqual(['cw', 'hold', 'hardDrop', 'ccw']);
});

test.each(['pause', 'retry'])('Enter, bound to %s, resumes the paused game and does no more', async (action) => {
  const { url, page } = await newcomer();
  await storePreferences(page, { keys: { pause: ['Escape'], [action]: ['Enter', 'KeyP'] } });
  await startGame(page, url, 'marathon');
  await tapKey(page, 'Space');
  for (const keys of [['Enter'], ['ArrowDown', 'Enter']]) {
    await tapKey(page, action === 'pause' ? 'Enter' : 'Escape');
    await inPhase(page, 'paused');
    for (const key of keys) await page.keyboard.press(key);
    await inPhase(page, 'playing');
    expect(await gauge(page, 'Score')).not.toBe('0');
  }
});

test('a setting shows its range, says when it was adjusted, and is kept as it is typed', async () => {
  const { url, page } = await newcomer();
  await page.goto(`${url}/tetris/settings`);
  const box = (name) => page.getByRole('spinbutton', { name, exact: true });
  expect(await page.locator('.option', { has: box('Field width') }).textContent()).toContain('4–30');
  await box('SDF').fill('99');
  await page.keyboard.press('Tab');
  await page.getByText('It takes a whole number from 0 to 40. Saved as 40.').waitFor();
  await box('ARR').press('End');
  for (const key of ['Backspace', 'Backspace', 'Tab']) await page.keyboard.press(key);
  await box('DAS').fill('90');
  await page.reload();
  expect(await Promise.all(['SDF', 'ARR', 'DAS'].map((name) => box(name).inputValue()))).toEqual(['40', '33', '90']);
});

test('sound comes back after an interruption', async () => {
  const { url, page } = await newcomer({ lively: true });
  await page.addInitScript(() => {
    window.audio = 'running';
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.changeAudio = (state) => {
          window.audio = state;
          this.dispatchEvent(new Event('statechange'));
        };
      }
      get state() {
        return window.audio;
      }
      async resume() {
        window.changeAudio('running');
      }
    };
  });
  await startGame(page, url, 'sprint');
  await page.evaluate(() => window.changeAudio('interrupted'));
  await tapKey(page, 'KeyX');
  await expect.poll(() => page.evaluate(() => window.audio)).toBe('running');
});
