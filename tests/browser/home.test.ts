import { expect, test } from 'vitest';
import { addPlayer, testArcade } from '../support/arcade.ts';
import { link, memberPage, newPage, PHONE, seriousAxeFindings } from '../support/browser.ts';
import { invitedDuel } from '../support/duels.ts';
import { serve } from '../support/program.ts';
import { Member } from '../support/room-client.ts';
import { playRanked } from '../support/tetris-records.ts';
import { planTournament } from '../support/tournaments.ts';

test('home follows the group by itself, also past a restart, and shows a stranger none of it', async () => {
  const arcade = await testArcade();
  arcade.clock.now = Date.now();
  const data = arcade.settings.dataFolder;
  const { url, kill } = await serve({ data });
  const page = await memberPage(url, 'mina', {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  const card = (name) => page.getByRole('region', { name });
  await page.goto(url);
  await card('Start here').waitFor();
  for (const way of await page.locator('.cabinet, .today-tile').all())
    expect((await way.boundingBox()).y).toBeLessThan(500);

  const jun = await addPlayer(arcade, 'jun');
  await invitedDuel(arcade, jun, await arcade.store.players.named('mina'));
  await card('Baseball duels').getByRole('link', { name: 'jun Invites you' }).waitFor();

  await planTournament(arcade, [jun]);
  await card('Tournament').getByRole('button', { name: 'Sign up' }).click();
  await card('Tournament').getByText('Signed up').waitFor();

  await kill();
  const { game } = await playRanked(arcade, jun, { gapMs: 100 });
  await serve({ data, port: new URL(url).port });
  expect(await link(page, 'jun set the Sprint record').getAttribute('href')).toBe(`/tetris/replay/${game.id}`);
  await card('This season')
    .getByRole('link', { name: /^1 jun/ })
    .waitFor();

  const sora = await Member.join(url, 'sora');
  const { code } = (await sora.call('POST', '/versus/quick-match')).body;
  await sora.enter(code);
  await card('Playing now').getByText('sora waiting').waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await link(page, 'Join').click();
  await page.waitForURL(`**/room/${code}`);

  const stranger = await newPage();
  await stranger.goto(url);
  await stranger.getByRole('textbox').waitFor();
  expect(await stranger.locator('main').innerText()).not.toMatch(/\b(jun|sora|mina)\b/);
});
