import { expect, test } from 'vitest';
import { button, link, newcomer, newPage, sharedArcade } from '../support/browser.ts';
import { stackedReplay } from '../support/stacker.ts';
import { inPhase, openTetris, stackShown } from '../support/tetris-page.ts';

const moment = (page) => page.getByRole('slider').inputValue();

/** A file in the viewer, stopped at 3 s. */
async function watching() {
  const page = await newPage();
  await openTetris(page, `${await sharedArcade()}/tetris`);
  await link(page, 'Open a replay').click();
  const buffer = Buffer.from(JSON.stringify(stackedReplay({ mode: 'marathon', pieces: 200 })));
  await page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill('3000');
  return page;
}

test('Back from practice, and a reload, return to the replay’s moment', async () => {
  const page = await watching();
  const stack = await stackShown(page);
  await button(page, 'Play from here').click();
  await inPhase(page, 'playing');
  await page.reload();
  await inPhase(page, 'playing');
  expect(await stackShown(page)).toEqual(stack);
  await page.goBack();
  await expect.poll(() => moment(page)).toBe('3000');
  await page.getByRole('slider').fill('2000');
  await page.reload();
  await button(page, 'Play').waitFor();
  expect(await moment(page)).toBe('2000');
});

test('“Open a replay” asks for a file, though one has been watched', async () => {
  const page = await watching();
  await link(page, 'Menu').click();
  await link(page, 'Open a replay').click();
  await page.getByText('Choose a replay').waitFor();
});

test('Space plays, whichever button was clicked last', async () => {
  const page = await watching();
  await button(page, 'Next piece').click();
  await page.keyboard.press('Space');
  await button(page, 'Pause').waitFor();
});

test('a round’s review survives a reload, and Back returns to that round', async () => {
  const { url, page } = await newcomer();
  const seat = (name, place) => ({ player: { id: name, name }, bot: null, place, wins: 3 - place });
  const match = { id: 'm', firstTo: 2, endedAt: 0, seats: [seat('ana', 1), seat('bo', 2)], winners: [0, 1, 0] };
  const replay = stackedReplay({ mode: 'versus', pieces: 12 });
  await page.route('**/api/v1/versus/matches/m', (route) => route.fulfill({ json: match }));
  await page.route('**/api/v1/versus/matches/m/rounds/*', (route) => route.fulfill({ json: [replay, replay] }));
  await page.goto(`${url}/tetris/online/matches/m`);
  await button(page, 'Round 3').click();
  await page.getByRole('button', { name: 'Round 3', pressed: true }).waitFor();
  await button(page, 'Review: ana').click();
  const report = page.getByRole('heading', { name: 'How ana won' });
  await report.waitFor();
  await page.reload();
  await report.waitFor();
  await page.goBack();
  await page.getByRole('button', { name: 'Round 3', pressed: true }).waitFor();
});
