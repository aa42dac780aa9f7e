import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { button, downloadBy, link, memberPage, seriousAxeFindings } from '../support/browser.ts';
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

test('the page imports and exports the directory', async () => {
  const { url } = await serve();
  const page = await memberPage(url, 'mina');
  await page.goto(`${url}/groupbot`);
  async function choose(buffer, outcome) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').press('Enter')]);
    await chooser.setFiles({ name: 'friends.csv', mimeType: 'text/csv', buffer });
    await page.getByText(outcome).waitFor();
  }

  await choose(Buffer.from('name;age;gender\njun;8;boy\n<b>;9;boy'), 'Line 3: "<b>" can\'t be a name');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await choose(Buffer.alloc(3_000_000, 'x'), 'The limit is 1 MB');
  const fromExcel = iconv.encode('이름,나이,성별\r\n철수,21,남\r\n', 'cp949');
  await choose(fromExcel, 'not valid UTF-8');
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('cp949');
  await choose(fromExcel, 'Added 1 friend.');
  await page.getByText('1 / 10').waitFor();
  const saved = readFileSync(await downloadBy(page, link(page, 'Export')), 'utf8');
  expect(saved).toBe('\ufeffname,age,gender\r\n철수,21,male\r\n');
});
