// Builds the service worker, after the web app whose files it lists.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

// The text font comes in some ninety parts. Only those that a page asks for are kept.
const assets = readdirSync('dist/web/assets').filter((name) => !name.startsWith('Pretendard'));
const version = createHash('sha256').update(assets.join()).update(readFileSync('dist/web/index.html'));

export default defineConfig({
  logLevel: 'warn',
  define: {
    APP_FILES: JSON.stringify(['/', ...assets.map((name) => `/assets/${name}`)]),
    APP_VERSION: JSON.stringify(version.digest('hex').slice(0, 12)),
  },
  build: {
    outDir: 'dist/web',
    emptyOutDir: false,
    lib: { entry: 'src/web/offline/service-worker.ts', formats: ['es'], fileName: () => 'service-worker.js' },
  },
});
