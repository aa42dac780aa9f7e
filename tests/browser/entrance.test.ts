import { expect, test } from 'vitest';
import { button, link, memberPage, newPage } from '../support/browser.ts';
import { freePort, run, serve, until } from '../support/program.ts';
import { inPhase, openTetris } from '../support/tetris-page.ts';

test('joining by invite, over plain HTTP, under a name that is not localhost', async () => {
  const port = await freePort();
  const { url, text } = await serve({ port, env: { ORAKSIL_PUBLIC_URL: `http://arcade.test:${port}` } });
  const page = await newPage();
  await page.goto(`${url}/groupbot`);
  await page.getByText('This arcade is for its members').waitFor();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await page.goto((await until(() => /\S+join#\S+/.exec(text.out)))[0]);
  await page.getByLabel('What shall we call you?').fill('<b>민아</b>');
  await page.keyboard.press('Enter');
  await link(page, '<b>민아</b>').click();
  await button(page, 'Make a sign-in link').click();
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();

  const phone = await newPage();
  await phone.goto(await page.getByLabel('Sign-in link').inputValue());
  await button(phone, 'Continue as <b>민아</b>').click();
  await link(phone, '<b>민아</b>').waitFor();
  await openTetris(phone, `${url}/tetris/play/sprint`);
  await inPhase(phone, 'playing');
});

test('a link from the terminal asks before it merges, and works once', async () => {
  const { url, data } = await serve();
  const address = (await run(['link', '--player', 'mina'], { data })).out.trim();
  const page = await memberPage(url, 'guest');
  await page.goto(address);
  await page.getByText('You are here as guest').waitFor();
  await button(page, 'Merge').click();
  // The new name can show before the page has left the link, and going to the same address would then load nothing.
  await page.waitForURL(new URL('/', address).href);
  await link(page, 'mina').waitFor();
  await page.goto(address);
  await page.getByText('This link has been used').waitFor();
});

test('a replaced invite, and a link that was used while it stood open, are refused with nothing left to press', async () => {
  const port = await freePort();
  const { data } = await serve({ port, env: { ORAKSIL_PUBLIC_URL: `http://127.0.0.1:${port}` } });
  const print = async (...args) => (await run(args, { data })).out.trim();
  const [replaced, current] = [await print('invite'), await print('invite', '--replace')];
  const page = await newPage();
  await page.goto(replaced);
  await page.getByText('Joining needs a current invite link').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/You're invited|What shall we call you/);
  await page.goto(current);
  await page.getByRole('heading', { name: "You're invited" }).waitFor();

  const address = await print('link', '--player', 'mina');
  await page.goto(address);
  await button(page, 'Continue as mina').waitFor();
  await (await newPage()).request.post(new URL('/api/v1/links/redeem', address).href, {
    data: { token: address.split('#')[1] },
  });
  await button(page, 'Continue as mina').click();
  await button(page, 'Continue as mina').waitFor({ state: 'detached' });
  await page.getByText('This link has been used').waitFor();
});

test("the language is the browser's until one is chosen, and no other is fetched", async () => {
  const { url } = await serve();
  const page = await newPage({ locale: 'ko-KR' });
  const fetched = new Set();
  page.on('request', (request) => fetched.add(/words\.(\w+)\./.exec(request.url())?.[1]));
  await page.goto(url);
  await page.getByRole('heading', { name: '오락실' }).waitFor();
  expect([...fetched].filter(Boolean)).toEqual(['ko']);
  await page.getByRole('combobox', { name: '언어' }).selectOption('English');
  await page.getByRole('heading', { name: 'Oraksil' }).waitFor();
  await page.reload();
  await page.getByRole('heading', { name: 'Oraksil' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});
