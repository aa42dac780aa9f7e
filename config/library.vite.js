// Apart from the program, so that the libraries share no chunk with anything of Node's.
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    outDir: 'dist/library',
    minify: false,
    lib: { entry: { tetris: 'src/tetris/index.ts', baseball: 'src/baseball/index.ts' }, formats: ['es'] },
  },
});
