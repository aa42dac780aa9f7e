import { expect, test } from 'vitest';
import { button, historyOf, link, newcomer, seriousAxeFindings } from '../support/browser.ts';
import { until } from '../support/program.ts';
import { inPhase, lose, openTetris, stack, startGame, tapKey } from '../support/tetris-page.ts';

/** Runs `body` in place of the bot's thread. */
const standIn = (page, body) =>
  page.route('**/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));

test('a game that comes back from the back/forward cache is saved whole, once', async () => {
  const { url, page } = await newcomer({ backForwardCache: true });
  await startGame(page, url, 'marathon');
  await stack(page, { pieces: 20 });
  await tapKey(page, 'Escape');
  await inPhase(page, 'paused');

  // Playwright loses track of a page that comes out of the cache, so this is driven through DevTools.
  const devtools = await page.context().newCDPSession(page);
  const run = async (expression) => (await devtools.send('Runtime.evaluate', { expression })).result.value;
  const phase = () => run(`document.querySelector('.play')?.dataset.phase`).catch(() => {});
  await page.goto(`${url}/account`);
  await expect.poll(() => historyOf(page, url)).toMatchObject([{ end: 'stopped', pieces: 20 }]);
  await run('history.back()');
  await expect.poll(phase).toBe('paused');
  await run(`document.querySelector('.dialog .primary').click()`);
  await expect.poll(phase).toBe('playing');
  while ((await phase()) === 'playing') await tapKey(page, 'Space');

  await until(async () => (await run(`document.querySelector('.dialog').textContent`)).includes('Saved'));
  const [game, ...others] = await historyOf(page, url);
  expect([game.end, game.unranked, others]).toEqual([expect.stringMatching(/Out$/), 'paused', []]);
});

test('Back from Watch returns to the results, and a retry leaves them behind', async () => {
  const { url, page } = await newcomer();
  await startGame(page, url, 'sprint');
  await lose(page);
  await page.getByRole('dialog').getByText('Saved').waitFor();
  const results = await page.getByRole('dialog').textContent();
  expect(results).toContain('0/40');
  await button(page, 'Watch').click();
  await button(page, 'Play from here').waitFor();
  await page.goBack();
  expect(await page.getByRole('dialog').textContent()).toBe(results);
  await tapKey(page, 'KeyR');
  await inPhase(page, 'playing');
  await page.reload();
  await inPhase(page, 'playing');
  expect(await historyOf(page, url)).toHaveLength(1);
});

test('a computer match that is left after 20 pieces is a loss, in the history and in its own player’s tally', async () => {
  const { url, page } = await newcomer();
  await page.addInitScript(() => (localStorage['oraksil.tetris.computer'] ??= '{"easy":{"won":2,"lost":0}}'));
  await standIn(page, '');
  await openTetris(page, `${url}/tetris/computer?level=easy`);
  await inPhase(page, 'playing');
  await stack(page, { pieces: 21 });
  await tapKey(page, 'KeyR');
  await expect.poll(() => historyOf(page, url)).toMatchObject([{ computer: { level: 'easy', outcome: 'lost' } }]);
  const [{ player }] = await historyOf(page, url);
  await page.goto(`${url}/tetris/players/${player.id}`);
  await page.getByRole('row', { name: /^Computer \(Easy\).*Lost/ }).waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);

  await page.goto(`${url}/tetris/computer`);
  await link(page, '2 won, 1 lost').waitFor();
  const { url: backIn } = await (await page.request.post(`${url}/api/v1/links`)).json();
  await page.request.post(`${url}/api/v1/players`, { data: { name: 'the next one' } });
  await page.reload();
  await link(page, 'the next one').waitFor();
  expect(await link(page, '1 lost').count()).toBe(0);

  // The first player is merged into the second, on another device.
  const { page: device } = await newcomer();
  const { url: toSecond } = await (await page.request.post(`${url}/api/v1/links`)).json();
  for (const [address, choice] of [
    [backIn, 'switch'],
    [toSecond, 'merge'],
  ]) {
    await device.request.post(`${url}/api/v1/links/redeem`, { data: { token: address.split('#')[1], choice } });
  }
  await page.reload();
  await link(page, '2 won, 1 lost').waitFor();
});

test("a starved bot's speed is counted over the whole match, and Back returns to the match's results", async () => {
  const { url, page } = await newcomer();
  // One piece at once, and then no more.
  await standIn(page, 'onmessage = ({ data: { id } }) => id === 1 && postMessage({ id, result: [[1, "hardDrop"]] })');
  await openTetris(page, `${url}/tetris/computer?level=master`);
  await inPhase(page, 'playing');
  const speedShown = async () => Number(await page.locator('.versus-other .technique dd').first().textContent());
  await until(async () => (await speedShown()) > 0 && (await speedShown()) < 1);
  await lose(page);
  await page.getByRole('dialog').getByText('Saved.').waitFor();
  const [{ timeMs }] = await historyOf(page, url);
  await button(page, 'Watch').click();
  await button(page, 'Play from here').waitFor();
  await page.goBack();
  await page.getByRole('dialog', { name: '0 won, 1 lost' }).waitFor();
  const speed = page.getByRole('row', { name: 'Pieces/s' }).getByRole('cell').last();
  expect(await speed.textContent()).toBe((1000 / timeMs).toFixed(2));
});
