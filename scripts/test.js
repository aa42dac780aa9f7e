// Runs every test that this machine can, and says which it can't.
import { spawnSync } from 'node:child_process';
import { findChromium } from '../tests/support/chromium.js';

const projects = ['unit', 'product', ...(findChromium() ? ['browser'] : [])];
const flags = projects.map((name) => `--project=${name}`);
const { status } = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...flags], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;

if (!projects.includes('browser')) {
  const rule = '!'.repeat(78);
  console.error(`\n${rule}\nLEFT OUT: every browser test (tests/browser), because no Chromium was found.`);
  console.error(`Install Chromium or Chrome, or set CHROMIUM to its path.\n${rule}`);
  if (process.env.CI === 'true') process.exitCode = 1;
}
