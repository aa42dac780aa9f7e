import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { bundledPackages } from './bundled-packages.js';

// A terminal command's start-up is mostly the loading of files. So what every command needs is two chunks, with the
// libraries in them and no comments.
const EVERY_COMMAND = [
  /src\/(common|system)\/(?!log|lookalikes|network)/,
  /src\/cli\/(context|declare|terminal|program|[^/]+\/commands)\.ts$/,
  /src\/messages\/(format|in-node)\.ts$/,
];
const THE_STORE = [/kysely/, /src\/store\/(?!postgres)/, /src\/arcade\/(arcade|today|players\/terminal-player)\.ts$/];

const TOPIC_NAMED = /(?<=\bmessagesOf\(\s*')[\w/-]+/g;

const chunk = (name, patterns, priority) => ({
  name,
  priority,
  test: (path) => patterns.some((pattern) => pattern.test(path.replaceAll('\\', '/'))),
});

/** Every command loads all the texts that the program has, so it gets none of those that only pages show. */
const textsOfNode = {
  name: 'texts-of-node',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('messages/in-node.ts')) return undefined;
    const files = readdirSync('src', { recursive: true }).filter((file) => /^(?!web\b).*(?<!\.test)\.ts$/.test(file));
    const topics = files.flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(TOPIC_NAMED) ?? []);
    return code.replace('*/**/*.ts', `*/{${[...new Set(topics)]}}.ts`);
  },
};

export default defineConfig({
  logLevel: 'warn',
  plugins: [textsOfNode],
  ssr: bundledPackages,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { oraksil: 'src/main.ts' },
      output: {
        // One flat folder, so that a path relative to `import.meta.url` means the same in every chunk.
        chunkFileNames: '[name]-[hash].js',
        comments: false,
        // Vite would turn `const` into `var`, which V8 can't fold into the search's inner loops.
        topLevelVar: false,
        codeSplitting: { groups: [chunk('shell', EVERY_COMMAND, 2), chunk('store', THE_STORE, 1)] },
      },
    },
  },
});
