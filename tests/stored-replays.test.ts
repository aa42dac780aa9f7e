import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulate } from '../src/tetris/index.ts';

const fixture = (path) => JSON.parse(readFileSync(`tests/fixtures/${path}.json`, 'utf8'));

// Players keep these files, so a fixture and its result never change. Add new ones beside them.
test.each(Object.entries(fixture('replay-results')))('the saved replay %s gives its result', (name, result) => {
  const game = simulate(fixture(`replays/${name}`));
  expect({ ...game, pieces: game.locks.length }).toMatchObject(result);
});
