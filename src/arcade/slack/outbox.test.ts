import { expect, test } from 'vitest';
import { testArcade } from '../../../tests/support/arcade.ts';
import { atomically } from '../arcade.ts';
import { addParcel, claimParcels } from './outbox.ts';
import { forgetSlackUser } from './slack-player.ts';

/** Each content begins with its lane, which is also its user. */
async function outboxOf(...contents) {
  const arcade = await testArcade();
  for (const content of contents) {
    await atomically(arcade, (arcade) => addParcel(arcade, { lane: content[0], userId: content[0], content }));
  }
  const claim = (receipts = [], sending = []) => claimParcels(arcade, receipts, sending, 10);
  return { arcade, claim };
}

const contentsOf = (parcels) => parcels.map(({ content }) => content);

test('of servers that claim at once, one gets the first of each lane', async () => {
  const { claim } = await outboxOf('a1', 'a2', 'b1');
  const claimed = (await Promise.all([claim(), claim(), claim()])).flat();
  expect(contentsOf(claimed)).toEqual(['a1', 'b1']);
  expect(contentsOf(await claim([{ id: claimed[0].id }]))).toEqual(['a2']);
});

test('a claim lapses unless it is renewed', async () => {
  const { arcade, claim } = await outboxOf('a1', 'b1');
  const [renewed] = await claim();
  arcade.clock.now += 5000;
  expect(await claim([], [renewed.id])).toEqual([]);
  arcade.clock.now += 5000;
  expect(contentsOf(await claim())).toEqual(['b1']);
});

test('a parcel that waits holds up its lane, for a day at most', async () => {
  const { arcade, claim } = await outboxOf('a1', 'a2');
  const [{ id }] = await claim();
  expect(await claim([{ id, retryAt: arcade.now() + 1000 }])).toEqual([]);
  arcade.clock.now += 1000;
  expect(await claim()).toMatchObject([{ content: 'a1', attempts: 1 }]);
  arcade.clock.now += 24 * 60 * 60 * 1000;
  expect(await claim()).toEqual([]);
});

test("a forgotten user's replies are not sent", async () => {
  const { arcade, claim } = await outboxOf('a1', 'b1');
  await forgetSlackUser(arcade, 'a');
  expect(contentsOf(await claim())).toEqual(['b1']);
});
