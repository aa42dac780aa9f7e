import { defineConfig } from 'vite';

export default defineConfig({ logLevel: 'warn', build: { ssr: 'scripts/tune/main.ts', outDir: '.cache/tune' } });
