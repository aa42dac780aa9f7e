import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulate } from '../../src/tetris/index.ts';
import { button, downloadBy, link, newcomer, PHONE, seriousAxeFindings } from '../support/browser.ts';
import { until } from '../support/program.ts';
import { inPhase, loseAndSave, openTetris, searchWorkers, tapKey } from '../support/tetris-page.ts';

async function levels(options?) {
  const { url, page } = await newcomer(options);
  await openTetris(page, `${url}/tetris/computer`);
  return page;
}

/** In place of the bot's thinking, a worker that drops every piece where it spawns. */
function dropEveryPiece(page) {
  const body = 'onmessage = ({ data: { id, input } }) => postMessage({ id, result: [[input.ms + 1, "hardDrop"]] })';
  return page.route('**/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
}

const botGauge = (page, label) => page.locator('.versus-other .gauge', { hasText: label }).locator('dd').textContent();

test('a match against the bot is played to its end, counted, saved and reviewed', async () => {
  const page = await levels();
  await link(page, 'Master').waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await link(page, 'Master').click();
  await inPhase(page, 'playing');
  await page
    .getByRole('region', { name: 'You' })
    .getByRole('img', { name: /Garbage waiting: [1-9]/ })
    .waitFor({ timeout: 40_000 });

  await tapKey(page, 'Escape');
  await inPhase(page, 'paused');
  const stoppedAt = await botGauge(page, 'Time');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await botGauge(page, 'Time')).toBe(stoppedAt);
  await inPhase(page, 'playing');

  const replay = await loseAndSave(page);
  await page.getByRole('dialog', { name: 'Computer (Master) · 0 won, 1 lost' }).getByText('You lose').waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  const { end, board } = simulate(replay);
  expect(end).not.toBe('stopped');
  expect(board.at(-1)).toMatch(/^G*\.G*$/);

  await page.getByRole('dialog').getByText('Saved').waitFor();
  await button(page, 'Review').click();
  await page.getByText('Judged by attack and survival.').waitFor();
  await button(page, 'Computer (Master)').click();
  await page.reload();
  await page.getByRole('heading', { name: 'How Computer (Master) won' }).waitFor();
});

test('a bot that tops out loses, and the next level is offered', async () => {
  const page = await levels({ lively: true });
  await dropEveryPiece(page);
  await link(page, 'Expert').click();
  await page.getByRole('dialog', { name: '1 won, 0 lost' }).getByText('You win!').waitFor();
  const replay = JSON.parse(readFileSync(await downloadBy(page, button(page, 'Save replay')), 'utf8'));
  expect(simulate(replay).end).toBe('stopped');
  await link(page, 'Take on Master').click();
  await page.getByRole('region', { name: 'Computer (Master)' }).waitFor();
});

test("a match on one's own terms is won over two rounds, and lost by leaving after one", async () => {
  const page = await levels();
  await dropEveryPiece(page);
  await button(page, 'Easy').click();
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await link(page, 'Start the match').click();
  expect(page.url()).toMatch(/\?level=easy&speed=5&firstTo=2$/);
  const results = page.getByRole('dialog', { name: 'Computer (Easy, 5.0/s)' });
  await results.getByText('You win! 2–0, first to 2').waitFor({ timeout: 40_000 });
  await button(page, 'Rematch').click();
  await page.locator('[data-phase=counting]').getByText('1–0, first to 2').waitFor();
  await page.goBack();
  await link(page, 'Start the match').waitFor();
  expect(await link(page, 'won').count()).toBe(0);

  await link(page, 'Tetris').click();
  await link(page, 'My records').click();
  await expect
    .poll(async () => (await page.locator('td.outcome').allTextContents()).map((text) => text.trim()))
    .toEqual(['Lost 1 : 2', '1 : 0', 'Won 2 : 0', '1 : 0']);

  await page.getByRole('row', { name: 'Won' }).getByRole('link', { name: 'Review' }).click();
  await page.getByRole('heading', { name: 'How you won' }).waitFor();
  await page.goBack();
  await page.getByRole('link', { name: '2 : 0' }).click();
  await button(page, 'Review: Computer (Easy, 5.0/s)').waitFor();
});

test("when the bot's worker doesn't load, the page says so and can try again", async () => {
  const page = await levels();
  await page.route('**/worker-*.js', (route) => route.abort());
  await link(page, 'Expert').click();
  await page.getByRole('dialog', { name: "The match can't go on" }).waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect.poll(async () => Number(await botGauge(page, 'Pieces/s'))).toBeGreaterThan(0);
});

test('the bot plays beside a member’s home, stands still under reduced motion, and stops where it has no room', async () => {
  const { url, page } = await newcomer({ reducedMotion: 'reduce' });
  await page.goto(url);
  const inkOf = (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.reduce((sum, value, at) => (sum + value * at) | 0, 0);
  const ink = () => page.locator('.attract canvas').evaluate(inkOf);
  const still = await until(ink, 40_000);
  // Time enough for the bot to have placed a piece.
  for (const end = Date.now() + 1000; Date.now() < end; ) expect(await ink()).toBe(still);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(ink).not.toBe(still);

  const [field, cards] = [await page.locator('.attract').boundingBox(), await page.locator('.cabinets').boundingBox()];
  expect(field.x + field.width).toBeLessThan(cards.x);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => searchWorkers(page)).toEqual([]);
});
