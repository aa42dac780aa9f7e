// Apart from the program, so that a thread loads neither the store nor the command line.
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    emptyOutDir: false,
    rolldownOptions: { input: { worker: 'src/arcade/workers/tasks.ts' } },
  },
});
