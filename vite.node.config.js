import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  // Bundled, because loading them file by file doubles a terminal command's start-up.
  ssr: { noExternal: ['kysely', 'commander', 'env-paths', 'fastest-levenshtein'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: {
        oraksil: 'src/main.ts',
        worker: 'src/arcade/workers/tasks.ts',
        tetris: 'src/tetris/index.ts',
        baseball: 'src/baseball/index.ts',
      },
      // One flat folder, so that a path relative to `import.meta.url` means the same in every chunk.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
