import { expect, test } from 'vitest';
import { button, memberPage } from '../support/browser.ts';
import { run, serve } from '../support/program.ts';

test('the page runs the same commands on the same directory', async () => {
  const { url, data, kill } = await serve();
  await run(['groupbot', 'add', 'hangeul', '11', 'man'], { data });
  const page = await memberPage(url, 'mina');
  await page.goto(`${url}/groupbot`);
  async function say(command, reply) {
    await page.getByRole('textbox', { name: 'Command' }).fill(command);
    await page.keyboard.press('Enter');
    await page.getByText(reply).waitFor();
  }

  await say('add "Mary Jane" 21 girl', 'Added Mary Jane');
  await expect.poll(() => page.locator('td.name').allTextContents()).toEqual(['hangeul', 'Mary Jane']);
  await say('find <i>x</i>', '"<i>x</i>" can\'t be a name');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Remove: Mary Jane').click();
  await page.getByText('1 / 10').waitFor();

  await kill();
  await say('list', "The server can't be reached");
});
