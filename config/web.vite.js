import { readFileSync } from 'node:fs';
import { defineConfig, normalizePath } from 'vite';

/** The Open Font License asks that its text travels with the font. */
const fontLicences = {
  name: 'font-licences',
  generateBundle() {
    for (const font of ['galmuri', 'pretendard']) {
      const source = readFileSync(`node_modules/${font}/dist/LICENSE.txt`);
      this.emitFile({ type: 'asset', fileName: `licenses/${font}.txt`, source });
    }
  },
};

/** Makes each module announce the topics that it names, so that a screen is shown only once its texts have come. */
const neededMessages = {
  name: 'needed-messages',
  transform(code) {
    const topics = new Set(code.match(/(?<=\b(?:inLanguage|messagesOf)\(\s*)["'][\w/-]+["']/g));
    if (topics.size > 0) return `${code}\nimport { needMessages } from '#messages';\nneedMessages(${[...topics]});`;
  },
};

/** Topics that are needed together come in one file. The first pattern that fits names it. */
const TOPICS_TOGETHER = Object.entries({
  shell: /^((\w+\/)?errors|shell|players|counted|tetris\/common)$/,
  play: /^tetris\/(play|records|figures|settings)$/,
  tetris: /^tetris\//,
  baseball: /^baseball\//,
  group: /^(home|seasons|versus\/|tournaments\/)/,
  host: /^host\//,
});

/** A language's files carry its code, so that the service worker can keep only the page's own. */
function wordsChunkOf(id) {
  const [, language, topic] = /src\/languages\/(\w+)\/(?!.*input)(.+)\.ts$/.exec(normalizePath(id)) ?? [];
  if (!language) return null;
  const [name] = TOPICS_TOGETHER.find(([, pattern]) => pattern.test(topic)) ?? topic.split('/');
  return `words.${language}.${name}`;
}

// Left alone, what the Tetris screens share falls into some thirty files, which compress badly and load one by one.
const SHARED_BY_TETRIS = [
  /src[\\/]tetris[\\/](modes[\\/][^\\/]+|(?!pattern|playback|read-replay|replay-error|position)[^\\/]+)$/,
  /src[\\/]web[\\/]tetris[\\/](canvas|tetrion|input|sound)[\\/].*tsx?$/,
  /src[\\/]web[\\/]tetris[\\/]play[\\/](game-runner|use-game-runner|live-game|held-moves|dialog|play-frame)\.tsx?$/,
  /src[\\/]web[\\/]tetris[\\/](handoff|random|save-replay|play[\\/]pause-menu|records[\\/](bests|paths|delivery-note))\.tsx?$/,
];
const groups = [
  { name: 'app', tags: ['$initial'], priority: 2 },
  { name: 'tetris', test: (id) => SHARED_BY_TETRIS.some((pattern) => pattern.test(id)), minShareCount: 2 },
  { name: wordsChunkOf, includeDependenciesRecursively: false },
];

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  plugins: [fontLicences, neededMessages],
  // Its usual build compiles code at run time, which the content security policy forbids.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses/scripts.md' },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
});
