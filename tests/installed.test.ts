import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { expect, test } from 'vitest';

const IMPORTED_PACKAGE = /(?:^(?:import|export) (?:.* from )?|\bimport\()["']((?:@[\w-]+\/)?[\w:-]+)/gm;

function packagesImportedIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|ts)$/.test(name));
  const imports = files.flatMap((name) => [...readFileSync(`${folder}/${name}`, 'utf8').matchAll(IMPORTED_PACKAGE)]);
  return new Set(imports.map(([, name]) => name).filter((name) => !isBuiltin(name)));
}

test('the built program imports only the packages that are installed with it', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const imported = packagesImportedIn('dist/node');
  expect(imported).toContain('fastify');
  expect([...imported].filter((name) => !(name in dependencies))).toEqual([]);
});

test.each(['dist/library', 'dist/types'])('%s imports no package', (folder) => {
  expect([...packagesImportedIn(folder)]).toEqual([]);
});
