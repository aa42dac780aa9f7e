import { expect, test, vi } from 'vitest';
import { simulate } from '../../src/tetris/index.ts';
import { button, link, memberPage, PHONE, seriousAxeFindings } from '../support/browser.ts';
import { serve } from '../support/program.ts';
import { activePiece, inPhase, openTetris, stack, tapKey } from '../support/tetris-page.ts';

const settled = (page) =>
  page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));

async function expectAccessible(page) {
  await settled(page);
  expect(await seriousAxeFindings(page)).toEqual([]);
}

async function loseByKeys(page) {
  while (await activePiece(page)) await tapKey(page, 'Space');
}

/** Which cells of each field are filled, top row first, as read from the pixels. The page's own field comes first. */
function stacksOnScreen(page) {
  return page.locator('.field canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const cell = canvas.width / 10;
      const isFilled = (x, y) => {
        const [red, green, blue] = canvas
          .getContext('2d')
          .getImageData((x + 0.5) * cell, canvas.height - (y + 0.5) * cell, 1, 1).data;
        return Math.max(red, green, blue) > 70;
      };
      const row = (y) => Array.from({ length: 10 }, (_, x) => (isFilled(x, y) ? '#' : '.')).join('');
      return Array.from({ length: 12 }, (_, y) => row(y)).reverse();
    }),
  );
}

/** The lowest twelve rows, which the piece in play and its ghost's outline don't fill. */
const stackOf = ({ board }) =>
  [...Array(12).fill('.'.repeat(10)), ...board].slice(-12).map((row) => row.replace(/\w/g, '#'));

test('two browsers play a match to its end, and agree with the server and the stored replay', async () => {
  const { url } = await serve();
  const [ana, bo] = [await memberPage(url, 'ana'), await memberPage(url, 'bo')];
  // A busy page may get no turn for its timers, and must report all the same.
  await ana.addInitScript(() => (window.setInterval = () => 0));
  await ana.goto(`${url}/tetris/online`);
  await ana.getByText('Nobody is on the ladder yet').waitFor();
  await expectAccessible(ana);
  await ana.getByRole('button', { name: 'New room' }).click();
  await button(ana, '1').click();
  await openTetris(bo, await ana.getByRole('textbox').inputValue());
  await ana.getByText('This match is rated.').waitFor();
  await expectAccessible(ana);
  for (const page of [ana, bo]) await page.getByRole('button', { name: 'Ready', exact: true }).press('Enter');
  await Promise.all([ana, bo].map((page) => inPhase(page, 'playing')));

  // Neither of these pauses.
  await tapKey(bo, 'Escape');
  await bo.evaluate(() => dispatchEvent(new Event('blur')));
  await Promise.all([stack(ana, { pieces: 14 }), stack(bo, { pieces: 3 })]);
  // What each page shows while they play comes from its own keys and the other's stream, and from no final word.
  // Both are read at each try, because either may be a frame behind.
  const anaInPlay = await vi.waitFor(async () => {
    const [[own], [, mirrored]] = await Promise.all([ana, bo].map(stacksOnScreen));
    expect(mirrored).toEqual(own);
    return own;
  }, 10_000);
  await loseByKeys(bo);

  await ana.getByRole('dialog').getByText('WIN!').waitFor();
  await bo.getByRole('dialog').getByText('LOSS').waitFor();
  for (const page of [ana, bo])
    expect(await page.locator('.standings tbody tr').allInnerTexts()).toEqual([
      expect.stringMatching(/ana\s+1\s+1138 \+138/),
      expect.stringMatching(/bo\s+0\s+927 −73/),
    ]);
  const get = async (path) => (await ana.request.get(`${url}/api/v1/versus${path}`)).json();
  const [match] = (await get('/matches')).matches;
  const games = (await get(`/matches/${match.id}/rounds/1`)).map(simulate);
  expect(match.winners).toEqual([0]);
  expect(games.map(({ end }) => end === 'stopped')).toEqual([true, false]);
  expect(games[0].lines).toBeGreaterThan(0);
  expect(anaInPlay).toEqual(stackOf(games[0]));
  expect(await stacksOnScreen(ana)).toEqual(games.map(stackOf));
  expect(await stacksOnScreen(bo)).toEqual(games.toReversed().map(stackOf));
  await expectAccessible(bo);

  await button(bo, 'Rematch').click();
  await button(bo, 'Not ready yet').waitFor();
  await link(ana, 'Watch').click();
  await ana.getByRole('slider').press('End');
  await expect.poll(() => stacksOnScreen(ana)).toEqual(games.map(stackOf));
  await expectAccessible(ana);
  await button(ana, 'Review: ana').click();
  await ana.getByRole('heading', { name: 'Review', exact: true }).waitFor();
  await ana.locator('canvas').first().waitFor({ timeout: 40_000 });

  await ana.goto(`${url}/tetris/online`);
  await ana.getByRole('link', { name: 'bo', exact: true }).first().click();
  await link(ana, 'Rivals and matches').click();
  await ana.getByRole('row', { name: 'ana 0W 1L' }).waitFor();
  await expectAccessible(ana);
}, 120_000);

test('a quick match goes on after a reload, and is void when its server dies', async () => {
  const server = await serve();
  const [ana, bo] = [await memberPage(server.url, 'ana', { lively: true }), await memberPage(server.url, 'bo', PHONE)];
  for (const page of [ana, bo]) {
    await page.goto(`${server.url}/tetris/online`);
    await page.getByRole('button', { name: 'Quick match' }).click();
    await button(page, 'Ready').click();
  }
  await inPhase(bo, 'playing');
  await button(bo, 'Hard drop').tap();
  const blocksOf = async (page, field) => (await stacksOnScreen(page))[field].join('').split('#').length - 1;
  await expect.poll(() => blocksOf(ana, 1)).toBe(4);
  expect(await bo.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);

  await openTetris(bo, bo.url());
  await inPhase(bo, 'playing');
  await button(bo, 'Hard drop').tap();
  await expect.poll(() => blocksOf(ana, 1)).toBeGreaterThanOrEqual(8);
  await expectAccessible(bo);

  await server.kill();
  await ana.getByText('Reconnecting').waitFor();
  await serve({ data: server.data, port: new URL(server.url).port });
  for (const page of [ana, bo]) await page.getByRole('dialog', { name: 'Match void' }).waitFor();
}, 120_000);
