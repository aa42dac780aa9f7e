import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: { ssr: 'bench/main.ts', outDir: '.cache/bench', rolldownOptions: { output: { chunkFileNames: '[name].js' } } },
});
