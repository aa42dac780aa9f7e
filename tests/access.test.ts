import { expect, test } from 'vitest';
import { arcadeRoutes } from './access/arcade.ts';
import { baseballRoutes } from './access/baseball.ts';
import { groupbotRoutes } from './access/groupbot.ts';
import { tetrisRoutes } from './access/tetris.ts';
import { versusRoutes } from './access/versus.ts';
import { testServer } from './support/http.ts';

const TABLE = [...arcadeRoutes, ...groupbotRoutes, ...tetrisRoutes, ...versusRoutes, ...baseballRoutes];
const byInvite = { env: { ORAKSIL_PUBLIC_URL: 'http://arcade.test' } };

test('the table has every route, and no other', async () => {
  const { routes } = await testServer(byInvite);
  expect(await routes()).toEqual(new Set(TABLE.map(({ name }) => name)));
});

test.each(TABLE)(
  '$name answers a stranger, another member and the owner with $statuses',
  async ({ name, statuses, request }) => {
    const [method, pattern] = name.split(' ');
    const answers = [];
    for (const role of ['stranger', 'other', 'owner']) {
      const { arcade, visitor, member } = await testServer(byInvite);
      const callers = { stranger: visitor(), other: await member('other'), owner: await member('owner') };
      const { path = pattern, body, headers } = await request({ arcade, owner: callers.owner });
      answers.push((await callers[role](method, `/${path}`, body, headers)).status);
    }
    expect(answers).toEqual(statuses);
  },
);
