// Apart from the program, so that a thread loads neither the store nor the command line.
import { defineConfig } from 'vite';
import { bundledPackages } from './bundled-packages.js';

export default defineConfig({
  logLevel: 'warn',
  ssr: bundledPackages,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    emptyOutDir: false,
    rolldownOptions: { input: { worker: 'src/arcade/workers/tasks.ts' } },
  },
});
