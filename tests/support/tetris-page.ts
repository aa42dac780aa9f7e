import { readFileSync } from 'node:fs';
import { Field } from '../../src/tetris/field.ts';
import { MAX_PIECES_A_SECOND } from '../../src/tetris/ranking.ts';
import { button, downloadBy } from './browser.ts';
import { choosePlacement } from './stacker.ts';

const CODES = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', ccw: 'KeyZ' };

export const inPhase = (page, phase) => page.waitForSelector(`.play[data-phase=${phase}]`);

export const activePiece = (page) => page.locator('.field canvas').first().getAttribute('data-piece');

export const piecesShown = async (page) => [
  await activePiece(page),
  ...(await page.locator('.piece-box canvas').evaluateAll((boxes) => boxes.map(({ ariaLabel }) => ariaLabel))),
];

export const gauge = (page, label) => page.locator('.gauge', { hasText: label }).first().locator('dd').textContent();

export const nextFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      const drawn = new Promise((done) => requestAnimationFrame(done));
      dispatchEvent(new Event('hurry'));
      await drawn;
    }
  });

export const storePreferences = (page, preferences) =>
  page.addInitScript(
    (json) => localStorage.getItem('oraksil.tetris') ?? localStorage.setItem('oraksil.tetris', json),
    JSON.stringify(preferences),
  );

/** Opens a Tetris screen, past the notice if that stands in the way. */
export async function openTetris(page, address) {
  await page.goto(address);
  const notice = page.locator('.notice button');
  await notice.or(page.locator('main.play, .page')).first().waitFor();
  if (await notice.isVisible()) await notice.click();
}

export async function startGame(page, url, mode) {
  await openTetris(page, `${url}/tetris/play/${mode}`);
  await inPhase(page, 'playing');
}

/** Down and up are sent together, so that a busy machine can't stretch a tap into a hold. */
export const tapKey = (page, code) => Promise.all([page.keyboard.down(code), page.keyboard.up(code)]);

async function placeByKeys(page, taps) {
  for (const tap of taps) await tapKey(page, CODES[tap]);
  await tapKey(page, 'Space');
}

/** Plays as a person does: it looks at the piece on the screen, and presses keys. */
export async function stack(page, { lines = 40, pieces = 1000, place = placeByKeys } = {}) {
  const field = new Field(10, 20);
  for (let cleared = 0, placed = 0; cleared < lines && placed < pieces; placed++) {
    // No faster than a ranked game may be.
    await Promise.all([nextFrames(page), page.waitForTimeout(1000 / MAX_PIECES_A_SECOND)]);
    const { taps, landed } = choosePlacement(field, await activePiece(page));
    await place(page, taps);
    for (const [x, y] of landed.cells()) field.fill(x, y, landed.piece);
    for (const y of field.fullRows(0, 20)) {
      field.removeRow(y);
      cleared++;
    }
  }
}

/** Drops pieces until the game is lost. */
export async function lose(page) {
  await nextFrames(page);
  while (await activePiece(page)) await tapKey(page, 'Space');
  await inPhase(page, 'over');
}

/** Returns the replay that the results screen saves. */
export async function loseAndSave(page) {
  await lose(page);
  return JSON.parse(readFileSync(await downloadBy(page, button(page, 'Save replay')), 'utf8'));
}

/** The visible stack, top row first, as `#` and `.`, read from the field's pixels. It leaves out the top, where the piece hangs. */
export async function stackShown(page) {
  await nextFrames(page);
  return page.locator('.field canvas').evaluate((canvas) => {
    const size = canvas.width / 10;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const isFilled = (x, y) => {
      const at = 4 * (Math.floor(canvas.height - (y + 0.5) * size) * canvas.width + Math.floor((x + 0.5) * size));
      return Math.max(data[at], data[at + 1], data[at + 2]) > 120;
    };
    const rows = Array.from({ length: 16 }, (_, y) =>
      Array.from({ length: 10 }, (_, x) => (isFilled(x, y) ? '#' : '.')).join(''),
    );
    return rows.slice(0, rows.findLastIndex((row) => row.includes('#')) + 1).reverse();
  });
}

/** Not those that make the sounds and the music, which stay. */
export const searchWorkers = (page) => page.workers().filter((worker) => !/music|sounds/.test(worker.url()));
