import { expect, test } from 'vitest';
import { button, link, memberPage, newPage, PHONE, seriousAxeFindings } from '../support/browser.ts';
import { serve } from '../support/program.ts';
import { Member } from '../support/room-client.ts';
import { enter, loser } from '../support/rooms.ts';
import { inPhase, openTetris } from '../support/tetris-page.ts';
import { joinAsHost, signIn } from '../support/tournament-night.ts';

// Nothing is half faded in when its contrast is measured.

const expectAccessible = async (page) => expect(await seriousAxeFindings(page)).toEqual([]);
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

test('a tournament goes from its form to its podium, and no page is reloaded', { timeout: 180_000 }, async () => {
  const { url, data } = await serve();
  const host = await newPage();
  await signIn(host, await joinAsHost(url, data));
  await host.goto(`${url}/tournaments`);
  await link(host, 'New tournament').click();
  await host.getByLabel('Name').fill('<b>Cup</b>');
  await host.getByLabel('Rounds to win a match').selectOption('1');
  await button(host, 'New tournament').click();
  await heading(host, '<b>Cup</b>');
  const path = new URL(host.url()).pathname;

  const ana = await memberPage(url, 'ana', PHONE);
  await ana.goto(url + path);
  await button(ana, 'Sign up').tap();
  await heading(ana, 'You are signed up');
  const [bo, cy] = [await Member.join(url, 'bo'), await Member.join(url, 'cy')];
  for (const member of [bo, cy]) await member.call('PUT', `${path}/entry`);

  // The top seed has the bye.
  await button(host, 'Change seeding').click();
  await button(host, 'Move cy up').focus();
  for (const key of ['Enter', 'Enter']) await host.keyboard.press(key);
  await expectAccessible(host);
  await button(host, 'Save').click();
  await expect
    .poll(() => ana.locator('.entrants strong').allTextContents(), { timeout: 20_000 })
    .toEqual(['cy', 'ana', 'bo']);

  // The projector is signed in as a player, who is in another game when she is called.
  const wall = await ana.context().newPage();
  await wall.goto(`${url}${path}/projector`);
  await wall.getByRole('img', { name: /QR code/ }).waitFor();
  await openTetris(ana, `${url}/tetris/play/marathon`);
  await inPhase(ana, 'playing');
  await button(host, 'Start now').click();
  await button(host.getByRole('dialog'), 'Start now').click();
  await link(ana, "You're up!").waitFor();
  expect(
    await ana.evaluate(() => [document.activeElement.closest('.call'), document.querySelector('.play').dataset.phase]),
  ).toEqual([null, 'playing']);
  await link(ana, "You're up!").tap();
  await ana.getByText('Not here yet').waitFor();
  await heading(ana, 'Semi-finals');
  await expectAccessible(ana);
  await button(ana, 'Ready').tap();

  const seat = await enter(bo, (await bo.call('GET', '/tournaments/call')).body.call.room);
  seat.ready();
  await wall.locator('.field canvas').nth(1).waitFor();
  seat.player = loser();
  await link(ana.getByRole('dialog'), 'Back to the tournament').tap();
  await ana.getByText('Opponent: cy').waitFor();
  // A phone starts at its own round.
  await ana.getByRole('combobox', { name: 'From' }).selectOption('Semi-finals');
  await link(ana, /Replay: Match \d, ana – bo/).waitFor();
  await expectAccessible(ana);
  await link(ana, /Replay: Match \d, ana – bo/).tap();
  await link(ana, 'Back to the tournament').tap();

  await host.getByRole('button', { name: /Set the result: .* cy – ana/ }).click();
  await host.getByRole('radio', { name: 'ana' }).check();
  await button(host, 'Save').click();
  await heading(ana, 'You placed #1 of 3');
  await wall.locator('.podium [data-place="1"]').getByText('ana').waitFor();
  await expectAccessible(wall);
});
