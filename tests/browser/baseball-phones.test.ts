import { expect, test } from 'vitest';
import { button, newcomer, PHONE } from '../support/browser.ts';

/** Those of the elements that are hidden, or reach out of the window or of the box that holds them. */
const cutOff = (page, selector, { scrolls = false } = {}) =>
  page.locator(selector).evaluateAll(
    (elements, scrolls) =>
      elements
        .filter((element) => {
          const { left, right, top, bottom, width } = element.getBoundingClientRect();
          const box = element.closest('.inning')?.getBoundingClientRect() ?? { right: innerWidth };
          const fitsAcross = width > 0 && left >= 0 && right <= Math.min(box.right, innerWidth);
          return !fitsAcross || (!scrolls && (top < 0 || bottom > innerHeight));
        })
        .map((element) => element.outerHTML),
    scrolls,
  );

const guessesInView = (page) =>
  page.locator('.scoreboard').evaluate((board) => Math.floor(board.clientHeight / board.lastElementChild.offsetHeight));

const overflowOf = (page) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);

const SIZES = [
  [320, 568],
  [375, 553],
  [360, 640],
  [360, 780],
  [390, 844],
  [568, 320],
  [667, 375],
  [844, 390],
];

test.each(['en-US', 'ko-KR'])('the largest game fits every phone, either way up, in %s', async (locale) => {
  const { url, page } = await newcomer({ ...PHONE, locale });
  const post = async (path, data?) => (await page.request.post(`${url}/api/v1/baseball${path}`, { data })).json();
  const { page: author } = await newcomer();
  const data = { rules: '4-zero-limit20', secret: '9876' };
  const { id } = await (await author.request.post(`${url}/api/v1/baseball/challenges`, { data })).json();
  const { key } = await post(`/challenges/${id}/accept`);
  await post(`/rounds/${key}/advice`);
  for (let turn = 0; turn < 10; turn++) await post(`/rounds/${key}/guesses`, { guess: '0123' });
  await page.goto(`${url}/baseball/play/${key}`);
  await page.locator('.draft input').fill('1123');
  await page.keyboard.press('Enter');
  await page.locator('.guessing .error').getByText(/./).waitFor();

  const always =
    '.guessing-bar :is(h1, .tag, button:not(.short-only)), .guess-pad > *:not(.digit-keys), .guessing .error';
  const measure = async (selector) => ({
    cutOff: await cutOff(page, `${always}, .inning:last-child :is(.lamp, .tile), ${selector}`),
    overflow: await overflowOf(page),
    enoughGuesses: (await guessesInView(page)) >= 4,
  });
  const fits = { cutOff: [], overflow: [0, 0], enoughGuesses: true };
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const size = `${width} × ${height}`;
    await expect.poll(() => measure('.digit-keys button'), { message: size }).toEqual(fits);
    const memoSwitch = page.locator('.memo-switch:visible');
    if (await memoSwitch.count()) await memoSwitch.tap();
    await expect.poll(() => measure('.memo button'), { message: `${size}, memo` }).toEqual(fits);
    if (await memoSwitch.count()) await memoSwitch.tap();
  }

  await post(`/rounds/${key}/give-up`);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.reload();
  await page.locator('.review-guesses').waitFor();
  const review = await cutOff(page, '.lamp, .tile, .review-figures b', { scrolls: true });
  expect([review, (await overflowOf(page))[0]]).toEqual([[], 0]);
});

test.each([SIZES[0], SIZES[5]])(
  "at %i × %i, the computer's guess and every answer are in view",
  async (width, height) => {
    const { url, page } = await newcomer({ ...PHONE, viewport: { width, height } });
    await page.goto(`${url}/baseball/computer`);
    await button(page, '4 digits').tap();
    await button(page, 'I have one').tap();
    await page.locator('.answers').waitFor();
    await expect.poll(() => cutOff(page, '.computer-guess .tile, .answers button')).toEqual([]);
  },
);
