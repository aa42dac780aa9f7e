import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LIVE_PATH } from '../src/api/live.ts';
import { CLASSIC, keyOfRules } from '../src/baseball/rules.ts';
import { run, serve, until } from './support/program.ts';
import { Member } from './support/room-client.ts';

function listen(url, headers) {
  const socket = new WebSocket(url.replace('http', 'ws') + LIVE_PATH, { headers });
  const heard = new Set();
  const homes = [];
  socket.on('message', (text) => {
    const message = JSON.parse(text);
    if (message.home) homes.push(message.home);
    else for (const subject of message) heard.add(subject);
  });
  onTestFinished(() => socket.terminate());
  return { socket, heard, homes };
}

test("only a member's page listens; it hears of the console and of the rooms, and holds up no stop", async () => {
  const { url, data, kill } = await serve();
  const { cookie } = await Member.join(url, 'mina');
  const refusalOf = async (headers) => (await once(listen(url, headers).socket, 'error'))[0].message;
  expect(await refusalOf({})).toMatch('401');
  expect(await refusalOf({ cookie: 'oraksil_session=made-up' })).toMatch('401');
  expect(await refusalOf({ cookie, origin: 'http://elsewhere.test' })).toMatch('403');

  const { heard, homes } = listen(url, { cookie });
  await until(() => heard.has('day'));
  heard.clear();
  await run(['baseball', '--secret', '713'], { data, input: '1\n713\n' });
  await until(() => heard.has('baseball'));
  expect(heard).not.toContain('rooms');

  const jun = await Member.join(url, 'jun');
  await jun.call('POST', '/versus/quick-match');
  await until(() => heard.has('rooms'));
  expect(homes).toEqual([]);
  expect((await kill('SIGTERM')).code).toBe(0);
});

test('a page that follows home is sent what the route would answer, and nothing once it has signed out', async () => {
  const { url } = await serve();
  const [mina, jun] = [await Member.join(url, 'mina'), await Member.join(url, 'jun')];
  const { socket, homes } = listen(url, { cookie: mina.cookie });
  await once(socket, 'open');
  socket.send('follow home');
  await jun.call('POST', '/versus/quick-match');
  await until(() => homes.at(-1)?.rooms.length === 1);
  expect(homes.at(-1)).toEqual((await mina.call('GET', '/home')).body);

  const { player } = (await mina.call('GET', '/session')).body;
  const [closed, sent] = [once(socket, 'close'), homes.length];
  await mina.call('DELETE', '/session');
  const invitation = { opponentId: player.id, rules: keyOfRules(CLASSIC), secret: '713' };
  expect((await jun.call('POST', '/baseball/duels', invitation)).status).toBe(200);
  await closed;
  expect(homes).toHaveLength(sent);
});
