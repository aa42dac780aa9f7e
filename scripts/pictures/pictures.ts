// Takes the READMEs' pictures in Chromium, from arcades of made-up people: `npm run pictures [-- -t WORD]`.
import { writeFileSync } from 'node:fs';
import UPNG from 'upng-js';
import { describe, test } from 'vitest';
import { addPlayer, testArcade } from '../../tests/support/arcade.ts';
import { playedGame, zoneAtNoon } from '../../tests/support/baseball.ts';
import { newPage } from '../../tests/support/browser.ts';
import { busyWeek } from '../../tests/support/busy-week.ts';
import { serve } from '../../tests/support/program.ts';
import { openTetris } from '../../tests/support/tetris-page.ts';
import { memberOf, signIn, TournamentNight } from '../../tests/support/tournament-night.ts';
import { stageMatch } from './staged-match.ts';

const viewport = { width: 1280, height: 800 };
/** How far into the match its picture is taken. */
const MATCH_SHARE = 0.6;
const LIVE_MATCHES_MS = 16_000;

/** With 256 colours, a picture is about a third of the size. */
function shrunk(png) {
  const image = UPNG.decode(png);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
}

describe.each([
  { language: 'en', locale: 'en-US', cup: 'Friday Cup', rivals: ['Sora', 'Alex'] },
  { language: 'ko', locale: 'ko-KR', cup: '금요일 테트리스 대회', rivals: ['미나', '준호'] },
])('$locale', ({ language, locale, cup, rivals }) => {
  const take = async (page, name) =>
    writeFileSync(`docs/pictures/${name}.${language}.png`, shrunk(await page.screenshot()));

  test('home and baseball', async () => {
    const env = { ORAKSIL_TZ: zoneAtNoon() };
    const { arcade, players, data } = await busyWeek(env);
    const { id } = await playedGame(arcade, players[0], ['123', '145', '671', '216', '713']);
    const { url } = await serve({ data, env });
    const waiting = await memberOf(arcade, url, players[1]);
    await waiting.enter((await waiting.call('POST', '/versus/quick-match')).body.code);

    const page = await newPage({ viewport, locale, lively: true, reducedMotion: 'reduce' });
    await signIn(page, await memberOf(arcade, url, players[0]));
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.locator('.home-cards').waitFor();
    await take(page, 'home');
    await page.goto(`${url}/baseball/records/${id}`);
    await page.locator('.review-sum').waitFor();
    await take(page, 'baseball');
  });

  test('a match and its review', async () => {
    const arcade = await testArcade();
    arcade.clock.now = Date.now();
    const players = [await addPlayer(arcade, rivals[0]), await addPlayer(arcade, rivals[1])];
    const { id, loser, endMs } = await stageMatch(arcade, players);
    const { url } = await serve({ data: arcade.settings.dataFolder });
    const page = await newPage({ viewport, locale, lively: true, reducedMotion: 'reduce' });
    await signIn(page, await memberOf(arcade, url, players[loser]));
    await openTetris(page, `${url}/tetris/online/matches/${id}`);
    await page.getByRole('slider').fill(String(Math.round((MATCH_SHARE * endMs) / 1000) * 1000));
    await page.getByRole('slider').blur();
    await take(page, 'match');
    await page.goto(`${url}/tetris/online/matches/${id}?review=${loser}`);
    await page.locator('.timeline').waitFor();
    await page.locator('progress').waitFor({ state: 'detached', timeout: 120_000 });
    await take(page, 'review');
  });

  test('the projector', async () => {
    const server = await serve();
    const night = await TournamentNight.plan(server, { name: cup, players: 16, firstTo: 3 });
    await night.start();
    await night.decide(8);
    const page = await newPage({ viewport, locale, lively: true, reducedMotion: 'reduce' });
    await signIn(page, night.host);
    await page.goto(`${server.url}/tournaments/${night.id}/projector`);
    await night.play(4);
    await page.waitForTimeout(LIVE_MATCHES_MS);
    await take(page, 'projector');
    night.stop();
  });
});
