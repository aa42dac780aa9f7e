import { expect, test } from 'vitest';
import { testArcade } from '../../tests/support/arcade.ts';

test('a transaction that throws leaves nothing, nor does one nested in it', async () => {
  const { store } = await testArcade();
  const work = store.transaction(async (outer) => {
    await outer.transaction((inner) => inner.friends.add([{ name: 'mina', age: 20, gender: 'woman' }]));
    throw new Error('stop');
  });
  await expect(work).rejects.toThrow('stop');
  expect(await store.friends.count()).toBe(0);
});
