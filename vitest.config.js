import { existsSync, statfsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

// On a disk, the tests' databases spend more time on flushing than on their queries. A container's is often too small.
const IN_MEMORY = '/dev/shm';
const room = existsSync(IN_MEMORY) && statfsSync(IN_MEMORY);
if (room && room.bavail * room.bsize > 4 * 2 ** 30) process.env.TMPDIR ??= IN_MEMORY;

const project = (name, include, more) => ({
  test: {
    name,
    include,
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 180_000,
    hookTimeout: 60_000,
    // Loading the server or the browser's driver afresh for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    experimental: { fsModuleCache: true },
    ...more,
  },
});

export default defineConfig({
  test: {
    // More than a small machine has cores, because the browser and server tests spend much of their time waiting.
    maxWorkers: 4,
    projects: [
      project('unit', ['src/**/*.test.ts']),
      project('product', ['tests/*.test.ts']),
      // The same tests again, on the other database.
      project('postgres', ['src/{store,arcade}/**/*.test.ts', 'tests/{access,account,hosts}.test.ts'], {
        globalSetup: ['tests/support/postgres-setup.js'],
      }),
      project('cluster', ['tests/cluster/*.test.ts']),
      project('proxy', ['tests/proxy/*.test.ts'], { expect: { poll: { timeout: 20_000 } } }),
      project('browser', ['tests/browser/*.test.ts'], { expect: { poll: { timeout: 20_000 } } }),
    ],
  },
});
