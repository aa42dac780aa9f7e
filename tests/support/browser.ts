import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findChromium } from './chromium.js';
import { oncePerFile } from './per-file.ts';
import { serve } from './program.ts';
import { drawSeldom, staySilent } from './sparing-page.ts';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const SPARING_FLAGS = [
  // With no GPU, Chromium would emulate one, at several times the cost of drawing without.
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--gamepad-polling-interval=16',
];

const browserWith = ({ args = [], ...options }) =>
  oncePerFile(async (atEnd) => {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: [...SPARING_FLAGS, '--host-resolver-rules=MAP arcade.test 127.0.0.1', '--no-proxy-server', ...args],
      ...options,
    });
    atEnd(() => browser.close());
    return browser;
  });

const sharedBrowser = browserWith({});
/** Playwright turns the back/forward cache off, and players have it on. */
const cachingBrowser = browserWith({ args: ['--enable-bfcache'], ignoreDefaultArgs: ['--disable-back-forward-cache'] });

/** The address of an arcade, for tests that don't mind who else has played there. */
export const sharedArcade = oncePerFile(async (atEnd) => (await serve({ atEnd })).url);

/**
 * A page in a browser profile of its own. A script error or a breach of the content security policy fails the test.
 * Only a `lively` one has every frame, motion and sound.
 */
export async function newPage({ backForwardCache = false, lively = false, ...options } = {}) {
  const context = await (await (backForwardCache ? cachingBrowser : sharedBrowser)()).newContext({
    locale: 'en-US',
    serviceWorkers: 'block',
    reducedMotion: lively ? 'no-preference' : 'reduce',
    ...DESKTOP,
    ...options,
  });
  context.setDefaultTimeout(30_000);
  if (!lively) for (const script of [drawSeldom, staySilent]) await context.addInitScript(script);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on(
    'console',
    (message) => /Content.Security.Policy|script-src/i.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** A page that has joined the arcade at `url` as `name`. */
export async function memberPage(url, name, options = {}) {
  const page = await newPage(options);
  const response = await page.request.post(`${url}/api/v1/players`, { data: { name } });
  expect(response.status()).toBe(200);
  return page;
}

let newcomers = 0;

/** A page that has joined the shared arcade as a new player. */
export async function newcomer(options = {}) {
  const url = await sharedArcade();
  return { url, page: await memberPage(url, `player ${++newcomers}`, options) };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const link = (page, name) => page.getByRole('link', { name });

/** Presses something that saves a file, and returns the file's path. */
export async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return download.path();
}

export async function seriousAxeFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

/** The Tetris games of whoever is signed in, newest first. */
export async function historyOf(page, url) {
  const { player } = await (await page.request.get(`${url}/api/v1/session`)).json();
  return (await (await page.request.get(`${url}/api/v1/tetris/players/${player.id}/games`)).json()).games;
}
