import { expect, test } from 'vitest';
import { exportFumen, importFumen } from '../../src/tetris/fumen/fumen.ts';
import { button, newcomer, newPage, seriousAxeFindings, sharedArcade } from '../support/browser.ts';
import { activePiece, inPhase, lose, openTetris, piecesShown, stackShown, tapKey } from '../support/tetris-page.ts';

async function practice(queue) {
  const page = await newPage();
  await openTetris(page, `${await sharedArcade()}/tetris/practice`);
  await page.getByLabel('Queue').fill(queue);
  await page.keyboard.press('Enter');
  await expect.poll(() => activePiece(page)).toBe(queue[0].toUpperCase());
  return page;
}

test('a set queue, undo and redo, and gravity', async () => {
  const page = await practice('o i t');
  for (const key of ['Space', 'Space', 'Control+KeyZ']) await page.keyboard.press(key);
  expect([await stackShown(page), await activePiece(page)]).toEqual([['....##....', '....##....'], 'I']);
  await button(page, 'Redo').click();
  expect([(await stackShown(page))[0], await activePiece(page)]).toEqual(['...####...', 'T']);
  expect(await seriousAxeFindings(page)).toEqual([]);

  // Only with gravity does a piece lock by itself.
  await button(page, 'Rules').click();
  await button(page, 'Gravity').click();
  await page.keyboard.down('ArrowDown');
  await expect.poll(() => activePiece(page)).not.toBe('T');
});

test('a fast stroke paints every cell, and is one step to undo; the keyboard paints too', async () => {
  const page = await practice('O');
  await button(page, 'Paint').click();
  for (const key of ['ArrowUp', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  const { x, y, width, height } = await page.locator('.paint-layer').boundingBox();
  await page.mouse.move(x + 5, y + height - 5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.35, y + height - 5);
  await page.mouse.up();
  expect(await stackShown(page)).toEqual(['.#........', '####......']);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await button(page, 'Undo').click();
  expect(await stackShown(page)).toEqual(['.#........', '..........']);
});

test('a fumen of two pages comes in by its address, and play goes out as one', async () => {
  const page = await practice('I');
  const pages = [
    { board: ['GG........'], hold: null, queue: 'S' },
    { board: ['LLL......J'], hold: 'T', queue: 'OZ' },
  ];
  const field = page.getByLabel('Fumen code or address');
  await field.fill('v115');
  await button(page, 'Import').click();
  await page.getByRole('alert').getByText('No fumen here').waitFor();
  await field.fill(`https://example.com/?${exportFumen(pages).value}`);
  await button(page, 'Import').click();
  await button(page, 'Next').click();
  expect(await stackShown(page)).toEqual(['###......#']);
  expect(await piecesShown(page)).toEqual(['O', 'Hold: T', expect.stringMatching(/^Next: Z/)]);
  await tapKey(page, 'Space');
  await button(page, 'Save').click();
  await button(page, 'Export as fumen').click();
  const exported = importFumen(await page.getByLabel('Exported fumen').inputValue()).value;
  expect(exported.at(-1)).toMatchObject({ board: ['....OO....', 'LLL.OO...J'], hold: 'T' });
  expect(await field.inputValue()).toBe('');
  await tapKey(page, 'Space');
  await page.getByLabel('Exported fumen').waitFor({ state: 'detached' });
});

test('the drill takes a wasteful placement back, and names the fewest keys', async () => {
  const page = await practice('OI');
  await button(page, 'Rules').click();
  await button(page, 'Finesse drill').click();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Space']) await tapKey(page, key);
  await page
    .getByRole('status')
    .getByText(/2 keys too many.*left → drop/s)
    .waitFor();
  expect([await stackShown(page), await activePiece(page)]).toEqual([[], 'O']);
  for (const key of ['ArrowLeft', 'Space']) await tapKey(page, key);
  expect([await stackShown(page), await activePiece(page)]).toEqual([['...##.....', '...##.....'], 'I']);
});

test('the hint shows where the bot would put the piece', async () => {
  const page = await practice('I');
  await page
    .getByLabel('Fumen code or address')
    .fill(exportFumen([{ board: Array(4).fill('GGGGGGGGG.'), hold: null, queue: 'IOOOOOO' }]).value);
  await button(page, 'Import').click();
  await button(page, 'Hint').click();
  const cells = () =>
    page
      .locator('.hint-cell')
      .evaluateAll((all) =>
        all.map(({ style }) => `${style.getPropertyValue('--x')},${style.getPropertyValue('--y')}`).sort(),
      );
  await expect.poll(cells).toEqual(['9,0', '9,1', '9,2', '9,3']);
});

test('after a top-out the hint stops thinking, and Space presses no button', async () => {
  const page = await practice('O'.repeat(20));
  await button(page, 'Hint').click();
  await lose(page);
  expect(await page.getByText('Thinking…').count()).toBe(0);
  await tapKey(page, 'Space');
  expect(await button(page, 'Hint').getAttribute('aria-pressed')).toBe('true');
});

test('a queue is taken in Hangul mode, with its last syllable still being composed', async () => {
  const page = await practice('I');
  await page.getByLabel('Queue').clear();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: '냇', selectionStart: 1, selectionEnd: 1 });
  await button(page, 'Set').click();
  await expect.poll(() => piecesShown(page)).toEqual(['S', expect.anything(), expect.stringMatching(/^Next: O\W*T/)]);
});

test('a reload keeps the position, and clearing everything leaves no old message', async () => {
  const page = await practice('OTI');
  await tapKey(page, 'Space');
  await page.reload();
  await inPhase(page, 'playing');
  expect([await stackShown(page), await activePiece(page)]).toEqual([['....##....', '....##....'], 'T']);
  await button(page, 'Import').click();
  await page.getByText('No fumen here').waitFor();
  await button(page, 'Clear everything').click();
  await page.getByText('No fumen here').waitFor({ state: 'detached' });
  expect(await stackShown(page)).toEqual([]);
});

test('a drill is repeated, with its keys, after a reload, from its saved name and from its link', async () => {
  const { url, page } = await newcomer();
  await openTetris(page, `${url}/tetris/practice?board=GGG.......&garbage=returned`);
  await page.getByLabel('Queue').fill('O,[SZ');
  await page.keyboard.press('Enter');
  await page.getByText('The [ at character 3 is never closed.').waitFor();
  await page.getByLabel('Queue').fill('O,[SZ]p2');
  await page.keyboard.press('Enter');
  const atSetup = async (page) =>
    expect([await stackShown(page), await activePiece(page)]).toEqual([['###.......'], 'O']);
  for (const key of ['Space', 'KeyQ']) await tapKey(page, key);
  await atSetup(page);
  for (const key of ['KeyW', 'KeyC']) await tapKey(page, key);
  await expect.poll(() => page.getByRole('combobox', { name: 'Hold' }).inputValue()).toMatch(/^[SZ]$/);
  await page.reload();
  await inPhase(page, 'playing');
  await tapKey(page, 'KeyR');
  await atSetup(page);

  await button(page, 'Save').click();
  const link = await page.getByLabel('Link to this set-up').inputValue();
  await page.getByLabel('Name for this set-up').fill('<b>SZ</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Remove <b>SZ</b>').click();
  await button(page, 'Bring back').click();
  await button(page, '<b>SZ</b>').waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await openTetris(page, `${url}/tetris/practice?board=GG`);
  await page.getByText("This link's set-up can't be read.").waitFor();
  await button(page, 'Save').click();
  await button(page, '<b>SZ</b>').click();
  await atSetup(page);
  expect(await page.getByLabel('Link to this set-up').inputValue()).toBe(link);

  const guest = await newPage();
  await openTetris(guest, link);
  await inPhase(guest, 'playing');
  await atSetup(guest);
  await guest.getByRole('img', { name: 'Garbage waiting: 0' }).waitFor({ state: 'attached' });
});
