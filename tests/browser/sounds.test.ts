import { build } from 'vite';
import { expect, test } from 'vitest';
import { newPage } from '../support/browser.ts';

async function renderAll() {
  const lib = { entry: 'src/web/tetris/sound/sounds.ts', formats: ['iife'], name: 'sounds' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  const page = await newPage();
  await page.addScriptTag({ content: output[0].code });
  return page.evaluate(() =>
    Promise.all(
      sounds.SOUNDS.map(async (name) => {
        const context = new OfflineAudioContext(1, 22_050, 22_050);
        sounds.synthesise(name, context.destination);
        return { name, samples: [...(await context.startRendering()).getChannelData(0)] };
      }),
    ),
  );
}

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

test('each of the seven sounds is audible, unclipped, and unlike the others', async () => {
  const rendered = await renderAll();
  expect(rendered).toHaveLength(7);
  for (const [index, { name, samples }] of rendered.entries()) {
    const peak = Math.max(...samples.map(Math.abs));
    expect(peak, name).toBeGreaterThan(0.04);
    expect(peak, name).toBeLessThan(1);
    for (const other of rendered.slice(index + 1)) {
      const likeness =
        dot(samples, other.samples) / Math.sqrt(dot(samples, samples) * dot(other.samples, other.samples));
      expect(Math.abs(likeness), `${name} and ${other.name}`).toBeLessThan(0.85);
    }
  }
});
