import { expect, test } from 'vitest';
import { SAMPLE_RATE } from '../../src/web/sound/samples.ts';
import { SOUNDS } from '../../src/web/sound/sounds.ts';
import { synthesise } from '../../src/web/sound/synthesise.ts';
import { button, memberPage, seriousAxeFindings, sharedArcade } from '../support/browser.ts';
import { inPhase, nextFrames, startGame, tapKey } from '../support/tetris-page.ts';

/** In the page: keeps the seconds of each sound that is started, and counts the loops that are playing. */
function listen() {
  Object.assign(window, { heard: [], loops: 0 });
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.loop) window.loops++;
    else window.heard.push(this.buffer.duration);
    start.apply(this, when);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    window.loops--;
    stop.call(this);
  };
}

async function listener(name) {
  const url = await sharedArcade();
  const page = await memberPage(url, name, { lively: true });
  await page.addInitScript(listen);
  const heard = () => page.evaluate(() => window.heard.splice(0));
  return { url, page, heard, loops: () => page.evaluate(() => window.loops) };
}

const lengthOf = (sound) => expect.closeTo(synthesise(SOUNDS[sound]).length / SAMPLE_RATE, 4);

function hide(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

test('music plays during a game, and stops in a pause and in a hidden tab', async () => {
  const { url, page, heard, loops } = await listener('mina');
  await startGame(page, url, 'marathon');
  await expect.poll(loops).toBe(1);
  await tapKey(page, 'Space');
  expect(await heard()).toContainEqual(lengthOf('lock'));

  await tapKey(page, 'Escape');
  await expect.poll(loops).toBe(0);
  await tapKey(page, 'Escape');
  await inPhase(page, 'playing');
  await expect.poll(loops).toBe(1);
  expect(await heard()).toEqual(expect.arrayContaining([lengthOf('count'), lengthOf('go')]));

  await page.evaluate(hide, true);
  expect(await loops()).toBe(0);
});

test("baseball's answers are called once, and the switch mutes them", async () => {
  const { url, page, heard } = await listener('joon');
  const answer = (name) => page.locator('.answers button', { hasText: name }).click();
  const call = page.locator('.umpire-call');
  await page.goto(`${url}/baseball/computer`);
  await page.locator('main .primary').click();
  await page.locator('.computer-turn button').first().waitFor();
  await page.waitForTimeout(1000);
  await answer('1 ball 1 strike');
  expect(await call.getAttribute('data-words')).toBe('1 ball 1 strike');
  expect(await heard()).toEqual([lengthOf('strike'), lengthOf('ball')]);
  expect(await seriousAxeFindings(page)).toEqual([]);

  await button(page, 'Sound').click();
  await page.reload();
  await page.locator('.inning').waitFor();
  await nextFrames(page);
  expect(await call.count()).toBe(0);
  await answer('3 strikes');
  expect(await call.getAttribute('data-words')).toBe('HOME RUN!');
  expect(await heard()).toEqual([]);
});
