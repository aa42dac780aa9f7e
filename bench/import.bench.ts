import { chromium } from 'playwright-core';
import { parseTetrioFile } from '../src/tetris/tetrio/parse-file.ts';
import { playRound, readTetrioFile } from '../src/tetris/tetrio/read-file.ts';
import { findChromium } from '../tests/support/chromium.js';
import { playedMatch } from '../tests/support/tetrio-match.ts';
import { median, report, timed } from './measure.ts';
import { withServer } from './server.ts';

/** For each piece, over 5,699 pieces of real league matches. */
const REAL = { bytes: 594, events: 7.5, frames: 43.5 };
const PASSES = { warming: 30, timed: 50 };
const OPENINGS = 5;

async function importing(texts) {
  const sides = texts.flatMap((text) => JSON.parse(text).replay.rounds.flat()).map(({ replay }) => replay);
  const sum = (items, count) => items.reduce((total, item) => total + count(item), 0);
  const pieces = sum(sides, ({ results }) => results.stats.piecesplaced);
  if (texts.flatMap((text) => readTetrioFile(text).value).some(({ refusal }) => refusal))
    throw new Error('A round was refused.');
  report('bytes a piece', sum(texts, (text) => text.length) / pieces, '', { atLeast: REAL.bytes });
  report('events a piece', sum(sides, ({ events }) => events.length) / pieces, '', { atLeast: REAL.events });
  report('frames a piece', sum(sides, ({ frames }) => frames) / pieces, '', { atLeast: REAL.frames });

  async function speedOf(work) {
    const times = await timed(PASSES.warming + PASSES.timed, work);
    return (1000 * pieces) / median(times.slice(PASSES.warming));
  }
  const told = texts.flatMap((text) => parseTetrioFile(text).value.rounds);
  const whole = await speedOf(() => texts.map((text) => readTetrioFile(text)));
  report('import, from the text to the recordings', whole, 'pieces/s', { atLeast: 100_000, isSpeed: true });
  report('playing the rounds alone', await speedOf(() => told.map(playRound)), 'pieces/s');
  report('JSON.parse alone', await speedOf(() => texts.map((text) => JSON.parse(text))), 'pieces/s');
}

/** In the page: picks the first side as soon as it is offered, and notes when each thing has been painted. */
function watchOpening() {
  const painted = (selector) =>
    new Promise((resolve) => {
      const look = () => (document.querySelector(selector) ? setTimeout(resolve) : requestAnimationFrame(look));
      look();
    });
  window.opening = (async () => {
    await new Promise((resolve) => addEventListener('change', resolve, true));
    const began = performance.now();
    await painted('.import-sides a');
    document.querySelector('.import-sides a').click();
    await painted('.timeline');
    const timeline = performance.now() - began;
    const done = '.verdict [role=status]:not(:has(progress))';
    await painted(`.mistake, ${done}`);
    if (!document.querySelector('.mistake')) throw new Error('The round has no card.');
    const card = performance.now() - began;
    await painted(done);
    return { timeline, card, verdict: performance.now() - began };
  })();
}

async function opening(text, url) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const times = [];
  try {
    for (let run = 0; run < OPENINGS; run++) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.goto(`${url}/tetris/import`);
      await page.locator('.drop-zone').waitFor();
      await page.evaluate(watchOpening);
      const file = { name: 'match.ttrm', mimeType: 'application/octet-stream', buffer: Buffer.from(text) };
      await page.locator('input[type=file]').setInputFiles(file);
      times.push(await page.evaluate(() => window.opening));
      await page.close();
    }
  } finally {
    await browser.close();
  }
  const usual = (name) => median(times.map((time) => time[name]));
  const size = `${(text.length / 2 ** 20).toFixed(1)} MB`;
  report(`from choosing a nine-round match (${size}) to its timeline`, usual('timeline'), 'ms', { atMost: 1000 });
  report('to its first card', usual('card'), 'ms', { atMost: 3000 });
  report("to the round's turning point, with both sides reviewed", usual('verdict'), 'ms');
}

export default async function () {
  const texts = [1, 2].map((seed) => JSON.stringify(playedMatch({ rounds: 9, pieces: 120, seed })));
  await importing(texts);
  if (findChromium()) await withServer({}, ({ url }) => opening(texts[0], url));
  else console.log('LEFT OUT: the import page, because no Chromium was found.');
}
