import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { scratchFolder } from './support/arcade.ts';
import { answersOf, keepArcade } from './support/keep-arcade.ts';
import { run } from './support/program.ts';

// Each folder is what one version stored, and what it answered from that. They never change.
const FIXTURES = resolve('tests/fixtures/arcades');

if (process.env.KEEP_ARCADE) test('this version is kept', () => keepArcade(join(FIXTURES, version)));

describe.each(readdirSync(FIXTURES))('what version %s stored', (name) => {
  const file = (base) => join(FIXTURES, name, base);
  const { session, answers } = JSON.parse(readFileSync(file('answers.json'), 'utf8'));

  test.each([
    ['database', (data) => copyFileSync(file('oraksil.sqlite'), join(data, 'oraksil.sqlite'))],
    ['backup', (data) => run(['restore', file('arcade.backup')], { data })],
  ])('its %s opens, and gives the same answers', async (_kind, bring) => {
    const data = scratchFolder();
    await bring(data);
    expect(await answersOf(data, session, Object.keys(answers))).toMatchObject(answers);
  });
});
