// `npm run overview` visits every screen, and writes its picture, contact sheets and findings.txt to .cache/overview.
// It fails on a script error, a serious axe finding, or a page that is wider than its window.
//   SCREENS=REGEXP  only the screens with such names
//   VIEWS=REGEXP    of en-desktop, ko-phone, ko-desktop and en-phone; the first two unless it is set
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DESKTOP, newPage, PHONE, seriousAxeFindings } from '../../tests/support/browser.ts';
import { signIn } from '../../tests/support/tournament-night.ts';
import { SCENES } from './scenes.ts';
import { writeSheets } from './sheets.ts';

const FOLDER = '.cache/overview';
const WALL = { width: 1920, height: 1080 };
const DEVICES = {
  desktop: { options: DESKTOP, sheet: { columns: 3, rows: 3 } },
  phone: { options: PHONE, sheet: { columns: 6, rows: 2 } },
};

const { SCREENS = '', VIEWS = 'en-desktop|ko-phone' } = process.env;
const views = ['en', 'ko']
  .flatMap((locale) =>
    Object.entries(DEVICES).map(([size, device]) => ({ name: `${locale}-${size}`, locale, ...device })),
  )
  .filter(({ name }) => name.match(VIEWS));

rmSync(FOLDER, { recursive: true, force: true });
for (const { name } of views) mkdirSync(`${FOLDER}/${name}`, { recursive: true });

async function open(page, { path, as = 'member', click = [], until }, staged) {
  await page.context().clearCookies({ name: 'oraksil_session' });
  if (as) await signIn(page, staged[as]);
  await page.goto(staged.url + path.replace(/{(\w+)}/g, (_, name) => staged[name]), { waitUntil: 'networkidle' });
  for (const selector of click) await page.locator(selector).first().click();
  if (until) await page.locator(until).first().waitFor({ timeout: 90_000 });
  await page.locator('main:not(:has(.state.waiting))').waitFor();
}

/** Takes the page's picture, and returns what is wrong with its looks. */
async function examine(page, file) {
  await page.screenshot({ path: file, fullPage: true });
  const excess = (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
  return [...(excess > 0 ? [`${excess} px wider than the window`] : []), ...(await seriousAxeFindings(page))];
}

/** Whatever goes wrong is a finding, so that the other screens are still visited. */
async function inspect(page, screen, staged, file) {
  const faults = [];
  const note = (error) => faults.push(error.message);
  page.on('pageerror', note);
  await open(page, screen, staged).catch(note);
  faults.push(...(await examine(page, file).catch((error) => [error.message])));
  page.off('pageerror', note);
  return faults;
}

let pictures = 0;

for (const [title, scene] of Object.entries(SCENES)) {
  const screens = Object.entries(scene.screens)
    .filter(([name]) => name.match(SCREENS))
    .map(([name, screen]) => ({ name, ...(typeof screen === 'string' ? { path: screen } : screen) }));

  test.runIf(screens.length > 0)(title, { timeout: 3_600_000 }, async () => {
    const staged = await scene.stage();
    const findings = [];
    for (const { name: view, locale, options } of views) {
      const page = await newPage({ ...options, locale, lively: true, reducedMotion: 'reduce' });
      await page.context().addCookies([{ name: 'oraksil_notice', value: 'seen', url: staged.url }]);
      for (const screen of screens.filter(({ wall }) => !(wall && options.isMobile))) {
        await page.setViewportSize(screen.wall ? WALL : options.viewport);
        const file = `${FOLDER}/${view}/${String(++pictures).padStart(3, '0')}-${screen.name}.png`;
        const found = (await inspect(page, screen, staged, file)).map((fault) => `${view} ${screen.name}: ${fault}\n`);
        appendFileSync(`${FOLDER}/findings.txt`, found.join(''));
        findings.push(...found);
      }
      await page.close();
    }
    expect(findings).toEqual([]);
  });
}

test('contact sheets', async () => {
  const page = await newPage();
  for (const { name, sheet } of views) await writeSheets(page, `${FOLDER}/${name}`, sheet);
});
