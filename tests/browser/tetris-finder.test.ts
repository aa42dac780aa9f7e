import { expect, test } from 'vitest';
import { button, newcomer, newPage, seriousAxeFindings, sharedArcade } from '../support/browser.ts';
import { playedStreak } from '../support/pc-streak.ts';
import {
  gauge,
  inPhase,
  openTetris,
  searchWorkers,
  stackShown,
  storePreferences,
  tapKey,
} from '../support/tetris-page.ts';

const OPENER = 'GGG.....GG/GGG....GGG/GGG...GGGG/GGG....GGG';
/** No tap lasts long enough to repeat, and a soft drop reaches the floor at once. */
const HANDLING = { das: 1000, sdf: 0 };
const TAPS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  dasLeft: Array(8).fill('ArrowLeft'),
  dasRight: Array(8).fill('ArrowRight'),
  cw: ['KeyX'],
  ccw: ['KeyZ'],
  floor: ['ArrowDown'],
  hold: ['KeyC'],
  drop: ['Space'],
};

async function press(page, keys) {
  for (const code of keys.flatMap((key) => TAPS[key])) await tapKey(page, code);
}

async function finderOn(query) {
  const page = await newPage();
  await storePreferences(page, { handling: HANDLING });
  await openTetris(page, `${await sharedArcade()}/tetris/practice?${query}`);
  await button(page, 'Perfect clear').click();
  return page;
}

test('the finder names the move that lost it, its keys clear the field, and its chance is the terminal’s', async () => {
  const page = await finderOn(`board=${OPENER}&queue=ITOSZJL`);
  await page.getByLabel('Pattern to count').fill('I,*p4');
  await page.keyboard.press('Enter');
  await page.getByText('84.64% (711 of 840)').waitFor();

  await button(page, 'Yes or no').click();
  await page.getByText('Perfect clear in 4 pieces.').waitFor();
  expect(await page.locator('.hint-cell').count()).toBe(0);
  await press(page, ['dasLeft', 'drop', 'drop']);
  await page.getByText('Move 1 lost the perfect clear').waitFor();
  await button(page, 'Go back').click();
  await button(page, 'Solution').click();
  const keys = page.locator('.solution [data-key]');
  await keys.first().waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await press(page, await keys.evaluateAll((all) => all.map(({ dataset }) => dataset.key)));
  expect(await stackShown(page)).toEqual([]);
});

test('a long search says that it is still looking, holds up no key, and can be cancelled', async () => {
  const page = await finderOn('queue=O');
  await page.getByLabel('Lines, at most').selectOption('6');
  await page.getByLabel('Pattern to count').fill('[SZ]'.repeat(16));
  await page.keyboard.press('Enter');
  await page.getByText('Still looking…').waitFor();
  await tapKey(page, 'Space');
  expect(await stackShown(page)).toEqual(['....##....', '....##....']);
  await button(page, 'Cancel').click();
  await page.getByText('The search was cancelled.').waitFor();
  await expect.poll(() => searchWorkers(page).length).toBe(0);
});

test('a streak is counted, kept with the player, and its failure explained', async () => {
  const seed = 1;
  const { url, page } = await newcomer();
  await storePreferences(page, { handling: HANDLING });
  await page.addInitScript((seed) => (crypto.getRandomValues = (numbers) => numbers.fill(seed)), seed);
  await openTetris(page, `${url}/tetris/training/streak`);
  await inPhase(page, 'playing');
  for (const { keys } of playedStreak(1, seed).solutions[0]) await press(page, [...keys, 'drop']);
  await expect.poll(() => gauge(page, 'Streak')).toBe('1');
  await expect.poll(async () => (await page.request.get(`${url}/api/v1/tetris/pc-streak`)).json()).toEqual({ best: 1 });

  await press(page, Array(5).fill('drop'));
  await page.getByText('New best!').waitFor();
  await page.getByText(/Move \d lost it/).waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.evaluate(() => localStorage.removeItem('oraksil.tetris.pc-streak'));
  await page.reload();
  await expect.poll(() => gauge(page, 'Best')).toBe('1');
});
