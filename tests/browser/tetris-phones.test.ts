import { describe, expect, test } from 'vitest';
import { button, link, newcomer, PHONE } from '../support/browser.ts';
import { Member } from '../support/room-client.ts';
import { enter, loser, newCode } from '../support/rooms.ts';
import { inPhase, lose, nextFrames, openTetris } from '../support/tetris-page.ts';

const SIZES = [
  [320, 568],
  [375, 553],
  [390, 844],
  [568, 320],
  [667, 375],
  [844, 390],
  [1024, 768],
];
const LOOKS = 10;

/** Runs in the page, and words whatever is too small, out of view or on top of something else. */
function findFaults() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const nameOf = (part) => `"${part.ariaLabel ?? part.textContent}"`;
  // Text that overflows its box takes room too.
  function boxOf(part) {
    if (!part.matches('dt, dd')) return part.getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(part);
    const { left, right } = range.getBoundingClientRect();
    const { top, bottom } = part.getBoundingClientRect();
    return { left, right, top, bottom };
  }
  function overlap(one, other) {
    const [a, b] = [one, other].map(boxOf);
    const shared = (from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    return shared('left', 'right') > 1 && shared('top', 'bottom') > 1;
  }
  function isOutOfView(part) {
    const { left, top, right, bottom } = boxOf(part);
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }
  function isCovered(part) {
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());

  const thumbs = shown('.play .thumb button');
  const answers = shown('.dialog :is(a, button)');
  const parts = answers.length
    ? [...thumbs, ...answers]
    : shown(
        '.play :is(.field, .piece-box, dt, dd, h1, h2, .tag, .nameplate, .tools-layout-tools p, a, select, button:not(.paint-layer))',
      );
  const word = (faulty, fault) => faulty.map((part) => `${nameOf(part)} ${fault}`);
  return [
    ...word(parts.filter(isOutOfView), 'is out of view'),
    ...word(answers.filter(isCovered), 'is covered'),
    ...parts.flatMap((part, index) =>
      word(
        parts.slice(index + 1).filter((other) => !part.contains(other) && overlap(part, other)),
        `overlaps ${nameOf(part)}`,
      ),
    ),
    ...word(
      thumbs.filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44),
      'is too small to hit',
    ),
    ...word(
      shown('main *').filter((part) => hasText(part) && Number.parseFloat(getComputedStyle(part).fontSize) < 12),
      'is too small to read',
    ),
    ...(document.documentElement.scrollWidth > screen.width ? ['the page scrolls sideways'] : []),
  ];
}

/** As when it is chosen in another tab. */
async function switchLanguage(page, code) {
  await page.evaluate((code) => {
    const [key, newValue] = ['oraksil.language', JSON.stringify(code)];
    localStorage.setItem(key, newValue);
    dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }));
  }, code);
  await page.locator(`html[lang=${code}]`).waitFor();
  await nextFrames(page);
  await page.evaluate(() => document.fonts.ready);
}

async function expectToFit(page, screen) {
  for (const language of ['ko', 'en']) {
    await switchLanguage(page, language);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      // A field takes its new size a few frames after the window does.
      let faults = [];
      for (let look = 0; look < LOOKS && (look === 0 || faults.length > 0); look++) {
        await nextFrames(page);
        faults = await page.evaluate(findFaults);
      }
      expect.soft(faults, `${screen} in ${language} at ${width}×${height}`).toEqual([]);
    }
  }
}

describe('on phones, in each language', () => {
  const onPhone = () => newcomer(PHONE);

  test('the notice, the menu and the settings fit', async () => {
    const { url, page } = await onPhone();
    await page.goto(`${url}/tetris`);
    await page.locator('.notice').waitFor();
    await expectToFit(page, 'notice');
    await page.locator('.notice button').click();
    await expectToFit(page, 'menu');
    await link(page, 'Settings').click();
    await page.getByRole('spinbutton', { name: 'DAS', exact: true }).fill('5000');
    await expectToFit(page, 'settings');
  });

  test.each([
    ['solo', 'play/marathon'],
    ['computer', 'computer?level=beginner'],
  ])('a %s game, its pause, its results and its replay fit', async (game, path) => {
    const { url, page } = await onPhone();
    await openTetris(page, `${url}/tetris/${path}`);
    await inPhase(page, 'playing');
    await expectToFit(page, game);
    await page.keyboard.press('Escape');
    await inPhase(page, 'paused');
    await expectToFit(page, `${game}-pause`);
    await page.keyboard.press('Escape');
    await inPhase(page, 'playing');
    await lose(page);
    await expectToFit(page, `${game}-results`);
    await page.getByRole('dialog').getByText('Watch', { exact: true }).click();
    await page.getByRole('slider').waitFor();
    await expectToFit(page, `${game}-replay`);
  });

  test('practice fits, with a hint and while painting', async () => {
    const { url, page } = await onPhone();
    await openTetris(page, `${url}/tetris/practice`);
    await button(page, 'Hint').click();
    await page.locator('.hint-cell').first().waitFor();
    await expectToFit(page, 'practice');
    await button(page, 'Paint').click();
    await expectToFit(page, 'painting');
  });

  test('PC streak, and its result, fit', async () => {
    const { url, page } = await onPhone();
    await openTetris(page, `${url}/tetris/training/streak`);
    await inPhase(page, 'playing');
    await expectToFit(page, 'streak');
    while (!(await page.locator('.dialog').isVisible())) await page.keyboard.press('Space');
    await page.locator('.streak-finding:not(:has(.row))').waitFor();
    await expectToFit(page, 'streak-result');
  });

  test.each([1, 7])('a match against %i, and its result, fit', async (rivals) => {
    const { url, page } = await onPhone();
    const members = await Promise.all(
      Array.from({ length: rivals }, (_, seat) => Member.join(url, `rival ${rivals}${seat}`)),
    );
    const code = await newCode(members[0]);
    const seats = [];
    for (const member of members) seats.push(await enter(member, code));
    seats[0].send({ type: 'firstTo', wins: 1 });
    await page.goto(`${url}/tetris/online/room/${code}`);
    await button(page, 'Ready').click();
    for (const seat of seats) seat.ready();
    await inPhase(page, 'playing');
    await expectToFit(page, `match-${rivals}`);
    for (const seat of seats) seat.player = loser();
    await page.locator('.dialog .standings').waitFor();
    await expectToFit(page, `match-${rivals}-result`);
  });
});
