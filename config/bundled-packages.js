import { readFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** An installed arcade has only its `dependencies`, so every other package that the program uses is built into it. */
export const bundledPackages = { noExternal: true, external: Object.keys(dependencies) };
