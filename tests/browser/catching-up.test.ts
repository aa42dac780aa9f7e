import { expect, test } from 'vitest';
import { createLink } from '../../src/arcade/players/links.ts';
import { addPlayer, testArcade } from '../support/arcade.ts';
import { button, historyOf, link, newcomer, newPage, seriousAxeFindings } from '../support/browser.ts';
import { serve } from '../support/program.ts';
import { inPhase, lose, openTetris, startGame, storePreferences, tapKey } from '../support/tetris-page.ts';
import { playRanked } from '../support/tetris-records.ts';

const cutOff = (page, path = '**') => page.context().route(`**/api/v1/${path}`, (route) => route.abort());
const reconnect = (page) => page.context().unrouteAll();
const shown = (page, words) => page.getByText(words).first().waitFor({ timeout: 30_000 });

/** Slowly enough to be ranked. */
async function loseAtLeisure(page) {
  await page.waitForTimeout(1500);
  await lose(page);
}

test('pages that were loaded with no server catch up when it is back', async () => {
  const { url, page } = await newcomer();
  const boards = await page.context().newPage();
  await cutOff(page);
  await openTetris(page, `${url}/tetris`);
  await boards.goto(`${url}/tetris/boards?board=ultra180`);
  for (const tab of [page, boards]) await shown(tab, "can't be reached");
  await reconnect(page);
  await link(page, 'My records').waitFor();
  await shown(boards, 'No games yet');
});

test("the first retry after an offline load is ranked, and another tab's history shows both games", async () => {
  const { url, page } = await newcomer();
  const { player } = await (await page.request.get(`${url}/api/v1/session`)).json();
  const profile = await page.context().newPage();
  await profile.goto(`${url}/tetris/players/${player.id}`);
  await shown(profile, 'No games yet');
  await cutOff(page);
  await startGame(page, url, 'marathon');
  await shown(page, 'Unranked');
  await lose(page);
  await shown(page, "can't be reached");
  await reconnect(page);
  await tapKey(page, 'KeyR');
  await inPhase(page, 'playing');
  await shown(page, 'A pause unranks');
  await loseAtLeisure(page);
  await shown(page, 'Personal best!');
  await expect.poll(() => profile.locator('.games tbody tr').count()).toBe(2);
  await profile.getByText('Unranked').click();
  await shown(profile, "The server didn't see it start.");
  expect(await seriousAxeFindings(profile)).toEqual([]);
});

test('a short cut at the start leaves a game ranked, and a long one shows as it unranks', async () => {
  const { url, page } = await newcomer();
  await cutOff(page, 'tetris/tickets/*/start*');
  await startGame(page, url, 'marathon');
  await shown(page, 'Connecting…');
  await page.waitForTimeout(3000);
  await reconnect(page);
  await shown(page, 'A pause unranks');
  await lose(page);
  await shown(page, 'Personal best!');

  await cutOff(page, 'tetris/tickets/*/start*');
  await tapKey(page, 'KeyR');
  await shown(page, 'Unranked');
  await inPhase(page, 'playing');
});

test('an unsent game waits for its own player, and every tab follows who is signed in', async () => {
  const { url, page } = await newcomer();
  const { url: backIn } = await (await page.request.post(`${url}/api/v1/links`)).json();
  await page.goto(url);
  await link(page, /^player/).waitFor();
  await cutOff(page);
  await startGame(page, url, 'marathon');
  await lose(page);
  await shown(page, "can't be reached");

  await page.request.post(`${url}/api/v1/players`, { data: { name: 'jun' } });
  await reconnect(page);
  await shown(page, 'when its player signs in again');
  expect(await historyOf(page, url)).toEqual([]);

  const other = await page.context().newPage();
  await other.goto(backIn);
  await other.getByRole('button', { name: /switch/i }).click();
  await shown(page, /^Saved/);
  expect(await historyOf(page, url)).toHaveLength(1);
});

test('a Sprint is paced only against a best of the same board', async () => {
  const arcade = await testArcade();
  const mina = await addPlayer(arcade, 'mina');
  await playRanked(arcade, mina);
  const { url } = await serve({ data: arcade.settings.dataFolder });
  const page = await newPage();
  await storePreferences(page, { rules: { previews: 3 } });
  await page.goto(await createLink({ ...arcade, now: Date.now }, mina));
  await button(page, 'Continue as mina').click();
  await link(page, 'mina').waitFor();
  await startGame(page, url, 'sprint');
  await page.locator('.pace-line').waitFor();
  await page.evaluate(() => localStorage.setItem('oraksil.tetris', '{"rules":{"width":6}}'));
  await startGame(page, url, 'sprint');
  expect(await page.locator('.pace-line').count()).toBe(0);
});

test.each([
  ['/baseball', 'New game', 'baseball/rounds'],
  ['/tetris/online', 'New room', 'versus/rooms'],
])('a player who leaves %s before %s is answered is not taken back', async (path, label, request) => {
  const { url, page } = await newcomer();
  await page.goto(url + path);
  const held = new Promise((hold) =>
    page.route(`**/api/v1/${request}`, (route) =>
      route.request().method() === 'POST' ? hold(route) : route.continue(),
    ),
  );
  await page.getByRole('button', { name: label }).click();
  const route = await held;
  await link(page, /^player \d+$/)
    .first()
    .click();
  await page.waitForURL(`${url}/account`);
  await Promise.all([page.waitForEvent('requestfinished', (sent) => sent === route.request()), route.continue()]);
  // By the time that a later request is answered, the page has acted on this one.
  expect(await page.evaluate(() => fetch('/healthz').then(() => location.pathname))).toBe('/account');
});
