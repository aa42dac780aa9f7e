import { defineConfig } from 'vitest/config';

const project = (name, include, more) => ({
  test: { name, include, setupFiles: ['tests/support/setup.ts'], testTimeout: 60_000, hookTimeout: 60_000, ...more },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', ['src/**/*.test.ts']),
      project('product', ['tests/*.test.ts']),
      // The same tests again, on the other database.
      project('postgres', ['src/{store,arcade}/**/*.test.ts', 'tests/access.test.ts'], {
        globalSetup: ['tests/support/postgres-setup.js'],
      }),
      project('cluster', ['tests/cluster/*.test.ts']),
      project('browser', ['tests/browser/*.test.ts'], { expect: { poll: { timeout: 10_000 } } }),
    ],
  },
});
