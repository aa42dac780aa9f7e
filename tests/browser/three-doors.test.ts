import { expect, test } from 'vitest';
import { currentGame } from '../../src/arcade/baseball/start.ts';
import { findSlackPlayer } from '../../src/arcade/slack/slack-player.ts';
import { testArcade } from '../support/arcade.ts';
import { button, link, newPage } from '../support/browser.ts';
import { run, until } from '../support/program.ts';
import { freePort } from '../support/services.js';
import { actionsOf } from '../support/slack/person.ts';
import { ask, serveSlack, standIn } from '../support/slack.ts';

test('a game in Slack, one in the console and one in the browser make one list at all three doors', async () => {
  const [slack, port] = [await standIn('socket'), await freePort()];
  const url = `http://arcade.test:${port}`;
  const { data } = await serveSlack(slack, { port, env: { ORAKSIL_PUBLIC_URL: url } });
  const say = async (text) => (await ask(slack, actionsOf(slack, 'UMINA').dm(text))).text;
  const type = async (input, ...flags) =>
    (
      await run(['baseball', '--lang', 'en', '--player', 'mina', ...flags], {
        data,
        input,
        env: { TZ: 'America/New_York' },
      })
    ).out;
  // Only for a look at the secrets.
  const arcade = await testArcade({ ORAKSIL_DATA: data });
  const secretAt = async (door) => (await currentGame(arcade, await findSlackPlayer(arcade, 'UMINA'), door)).secret;

  const signIn = /http\S+/.exec(await say('play'))[0];
  await say('baseball');
  await say(await secretAt('slack'));
  await until(() => slack.shown.at(-1).text.startsWith('Review'));

  await type('1\n123\n145\n713\n', '--secret', '713');

  const page = await newPage();
  await page.goto(signIn);
  await page.locator('main button.primary').click();
  await link(page, 'mina').waitFor();
  await page.goto(`${url}/baseball`);
  await button(page, 'New game').click();
  await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
  const secret = await secretAt('web');
  await page.keyboard.type(`${[...secret].reverse().join('')}\n`);
  await page.locator('.scoreboard .inning').first().waitFor();
  await page.keyboard.type(`${secret}\n`);
  await page.locator('.ending').waitFor();

  const recordsIn = (text) => text.match(/^- \[\d+\].*$/gm);
  const inSlack = recordsIn(await say('records'));
  expect(inSlack.map((line) => /Tries: (\d+)/.exec(line)[1])).toEqual(['1', '3', '2']);
  expect(recordsIn(await type('2\n'))).toEqual(inSlack);
  await link(page, 'Records').click();
  await expect.poll(() => page.locator('tbody td:nth-child(4)').allTextContents()).toEqual(['2', '3', '1']);
});
