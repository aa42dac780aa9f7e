import { expect, test } from 'vitest';
import { roomPath } from '../../src/api/versus.ts';
import { button, link, memberPage, seriousAxeFindings } from '../support/browser.ts';
import { serve, until } from '../support/program.ts';
import { enter, loser, newCode, newMember } from '../support/rooms.ts';
import { inPhase } from '../support/tetris-page.ts';

/** Ana, in a browser, has come from the hub into the room of a host who has only a socket. */
async function anaInRoom(options = {}) {
  const server = await serve(options);
  const member = await newMember(server.url);
  const code = await newCode(member);
  const host = await enter(member, code);
  const ana = await memberPage(server.url, 'ana');
  await ana.goto(`${server.url}/tetris/online`);
  await link(ana, 'Join').click();
  await button(ana, 'Ready').waitFor();
  return { server, code, host, ana };
}

async function anaInMatch() {
  const room = await anaInRoom();
  const { host, ana } = room;
  host.send({ type: 'firstTo', wins: 1 });
  host.ready();
  await ana.getByText('First to 1').waitFor();
  await button(ana, 'Ready').click();
  await inPhase(ana, 'playing');
  return room;
}

test('Back asks first, also after a reload, and the ladder shows what giving up cost', async () => {
  const { ana, host } = await anaInMatch();
  await ana.goBack();
  await button(ana, 'Keep playing').click();
  await ana.goBack();
  await ana.getByRole('dialog').waitFor();
  for (const key of ['ArrowRight', 'ArrowRight', 'Space']) await ana.keyboard.press(key);
  await ana.getByRole('dialog').waitFor({ state: 'detached' });
  await ana.reload();
  await inPhase(ana, 'playing');
  await ana.goBack();
  const question = ana.getByRole('dialog', { name: 'Give up the match?' });
  await question.waitFor();
  expect(await seriousAxeFindings(ana)).toEqual([]);
  expect(host.room).toMatchObject({ phase: 'playing', seats: [{}, { gone: false }] });
  const ladder = ana.waitForResponse('**/leaderboards/versus*');
  await button(question, 'Give up and leave').click();
  expect((await (await ladder).json()).standings).toMatchObject([
    { result: { rating: 1138 } },
    { result: { rating: 927 } },
  ]);
});

test('the hub leads back to one’s own match, and a cut-off opponent’s seconds are counted down', async () => {
  const { server, ana, host } = await anaInMatch();
  await ana.goto(`${server.url}/tetris/online`);
  await link(ana, 'Return').waitFor();
  expect(await link(ana, 'Watch').count()).toBe(0);
  await link(ana, 'Return').click();
  await inPhase(ana, 'playing');
  host.cut();
  await ana.getByText(/Disconnected · 1\d s/).waitFor();
});

test('whoever comes back after a restart hears the outcome once, and finds the goal as it was', async () => {
  const { server, code, ana } = await anaInMatch();
  await ana.goto('about:blank');
  await server.kill();
  const { url } = await serve({ data: server.data, port: new URL(server.url).port });
  await ana.goto(url + roomPath(code));
  await ana.getByRole('dialog', { name: 'Match void' }).waitFor();
  await button(ana, 'Back to the room').click();
  await ana.reload();
  await ana.getByText('First to 1').waitFor();
  expect(await ana.getByRole('dialog').count()).toBe(0);
});

test('a result needs no request, so a server that stops right after it is no matter', async () => {
  const { server, ana, host } = await anaInMatch();
  await ana.route('**/versus/matches/*', (route) => route.abort());
  const stopped = server.kill('SIGTERM');
  host.player = loser();
  await stopped;
  await ana.getByRole('dialog').getByText('WIN!').waitFor();
});

test('the replay is watched and reviewed without leaving the room, so the rematch waits', async () => {
  const { ana, host } = await anaInMatch();
  host.player = loser();
  await link(ana, 'Watch').click();
  await ana.getByRole('slider').waitFor();
  await button(ana, 'Review: ana').click();
  await ana.getByRole('heading', { name: 'Review', exact: true }).waitFor();
  host.send({ type: 'addBot', level: 'easy' });
  host.ready();
  await until(() => host.room.seats[0].ready);
  expect(host.room).toMatchObject({ phase: 'lobby', seats: [{}, { name: 'ana', present: true }, { bot: 'easy' }] });
  await link(ana, 'Back to the room').click();
  await button(ana, 'Rematch').click();
  await until(() => host.room.phase === 'playing');
});

test('a lobby hands out the public link, keeps a watcher watching, and says why a seat or a sign-in went', async () => {
  const { server, code, ana, host } = await anaInRoom();
  await ana.goto(server.url.replace('127.0.0.1', 'localhost') + roomPath(code));
  await ana.request.post(new URL('/api/v1/players', ana.url()).href, { data: { name: 'bo' } });
  await ana.reload();
  expect(await ana.getByRole('textbox', { name: "Room's link" }).inputValue()).toBe(server.url + roomPath(code));
  await ana.getByText('the link works only here').waitFor();

  await button(ana, 'Just watch').click();
  await ana.waitForURL(/watch/);
  await ana.reload();
  await button(ana, 'Take a seat').click();
  const seat = await until(() => host.room.seats.find(({ name }) => name === 'bo'));
  host.send({ type: 'unseat', id: seat.id });
  await ana.getByText('The host has freed your seat').waitFor();

  await ana.request.delete(new URL('/api/v1/session', ana.url()).href);
  await ana.getByText('This device was signed out').waitFor();
});

test('a full room can only be watched', async () => {
  const { server, ana, host } = await anaInRoom();
  await link(ana, 'Leave').click();
  await until(() => host.room.seats.length === 1);
  for (let bots = 0; bots < 7; bots++) host.send({ type: 'addBot', level: 'easy' });
  await ana.goto(`${server.url}/tetris/online`);
  await ana.getByText('full', { exact: true }).waitFor();
  expect([await link(ana, 'Join').count(), await link(ana, 'Watch').count()]).toEqual([0, 1]);
});
