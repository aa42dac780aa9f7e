import { expect, test } from 'vitest';
import { run, serve, until } from './support/program.ts';
import { fakeSlack } from './support/slack.ts';

async function connected(slack, options = {}) {
  const before = slack.sockets.length;
  const server = await serve({ env: { ...slack.env, ORAKSIL_LANG: 'en' }, ...options });
  await until(() => slack.sockets.length > before);
  return server;
}

const healthOf = async ({ url }) => (await fetch(`${url}/healthz`)).status;

test('mentions, threads, DMs and /groupbot share one directory, each in its reader’s language and zone', async () => {
  const slack = await fakeSlack();
  const { data } = await connected(slack);
  expect(await slack.ask(slack.event('<@UBOT> add mina 20 girl'))).toMatchObject({
    channel: 'C1',
    text: 'Added mina to the directory.',
  });
  expect(await slack.ask(slack.event('<@UBOT> list', { thread_ts: '1.5', user: 'U2' }))).toMatchObject({
    thread_ts: '1.5',
    text: 'mina, 20, 여성',
  });
  expect((await slack.ask(slack.event('time', { type: 'message', channel_type: 'im', channel: 'D1' }))).text).toContain(
    'America/New_York',
  );
  const command = {
    command: '/groupbot',
    text: 'find &lt;!channel&gt;',
    user_id: 'U1',
    team_id: 'T1',
    trigger_id: 't1',
  };
  expect((await slack.deliver('slash_commands', command)).payload.text).toContain(
    '"&lt;!channel&gt;" can\'t be a name',
  );
  expect((await run(['groupbot', 'list'], { data })).out).toBe('mina, 20, 여성\n');
});

test('edits, bots and second deliveries do nothing, even after a crash', async () => {
  const slack = await fakeSlack();
  const first = await connected(slack);
  const add = slack.event('<@UBOT> add mina 20 girl');
  await slack.ask(add);
  await slack.ask(slack.event('<@UBOT> remove mina'));
  await first.kill();

  await connected(slack, { data: first.data });
  const others = [{ edited: { ts: '2' } }, { bot_id: 'B2' }, { type: 'message', channel_type: 'im', ts: add.event.ts }];
  for (const event of [add, ...others.map((more) => slack.event(add.event.text, more))])
    await slack.deliver('events_api', event);
  expect((await slack.ask(slack.event('<@UBOT> list'))).text).toContain('The directory is empty');
  expect(slack.posts).toHaveLength(3);
});

test.each([
  [{ SLACK_BOT_TOKEN: 'xoxb-wrong' }, 'Slack refused SLACK_BOT_TOKEN. Copy'],
  [{ SLACK_APP_TOKEN: 'xapp-wrong' }, 'Slack refused SLACK_APP_TOKEN. Make'],
  [{ SLACK_APP_TOKEN: '' }, 'SLACK_APP_TOKEN'],
])('%j is logged with its remedy, and the games keep running', async (tokens, remedy) => {
  const slack = await fakeSlack();
  const server = await serve({ env: { ...slack.env, ORAKSIL_LANG: 'en', ...tokens } });
  await until(() => server.text.err.includes(remedy));
  expect(await healthOf(server)).toBe(200);
  expect(server.text.err).not.toMatch(/xoxb-\w|xapp-\w/);
});

test('it outlasts a lost connection and an outage, and a token revoked meanwhile', async () => {
  const slack = await fakeSlack();
  const server = await connected(slack);
  slack.down = true;
  slack.sockets[0].terminate();
  await until(() => /503.*check the network/.test(server.text.err));
  slack.down = false;
  await until(() => slack.sockets.length === 2);
  expect((await slack.ask(slack.event('<@UBOT> help'))).text).toContain('add NAME');

  slack.tokens = [];
  slack.sockets[1].send(JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' }));
  await until(() => server.text.err.includes('Slack refused SLACK_APP_TOKEN'));
  expect(await healthOf(server)).toBe(200);
});

test('the manifest asks for no scope that reads a channel', async () => {
  const { oauth_config, settings } = JSON.parse((await run(['slack', 'manifest'])).out);
  expect(oauth_config.scopes.bot).toEqual(['app_mentions:read', 'chat:write', 'commands', 'im:history', 'users:read']);
  expect(settings.socket_mode_enabled).toBe(true);
});
