import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { until } from './program.ts';

const USERS = { U1: { locale: 'en-US', tz: 'America/New_York' }, U2: { locale: 'ko-KR', tz: 'Asia/Seoul' } };

/** A stand-in for Slack on loopback: the Web API, and its end of Socket Mode. */
export async function fakeSlack() {
  const slack = { posts: [], acks: [], sockets: [], tokens: ['xoxb-good', 'xapp-good'], down: false };
  let serial = 0;

  const server = createServer(async (request, response) => {
    const args = Object.fromEntries(new URLSearchParams(Buffer.concat(await request.toArray()).toString()));
    if (slack.down) return response.writeHead(503).end();
    const methods = {
      'auth.test': () => ({ user_id: 'UBOT', bot_id: 'BBOT', team_id: 'T1' }),
      'apps.connections.open': () => ({ url: `ws://127.0.0.1:${server.address().port}/` }),
      'users.info': () => ({ user: USERS[args.user] }),
      'chat.postMessage': () => ({ ts: String(slack.posts.push(args)) }),
    };
    const allowed = slack.tokens.includes(request.headers.authorization?.replace('Bearer ', ''));
    const answer = allowed ? { ok: true, ...methods[request.url.slice(1)]() } : { ok: false, error: 'invalid_auth' };
    response.setHeader('content-type', 'application/json').end(JSON.stringify(answer));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  new WebSocketServer({ server }).on('connection', (socket) => {
    socket.on('message', (data) => slack.acks.push(JSON.parse(data))).on('error', () => {});
    socket.send(JSON.stringify({ type: 'hello' }));
    slack.sockets.push(socket);
  });
  onTestFinished(() => {
    for (const socket of slack.sockets) socket.terminate();
    server.close().closeAllConnections();
  });

  function deliver(type, payload) {
    const id = `envelope-${++serial}`;
    slack.sockets.at(-1).send(JSON.stringify({ type, envelope_id: id, payload }));
    return until(() => slack.acks.find((ack) => ack.envelope_id === id));
  }

  return Object.assign(slack, {
    env: {
      SLACK_API_URL: `http://127.0.0.1:${server.address().port}/`,
      SLACK_BOT_TOKEN: 'xoxb-good',
      SLACK_APP_TOKEN: 'xapp-good',
    },
    deliver,
    event: (text, more = {}) => ({
      type: 'event_callback',
      team_id: 'T1',
      event_id: `Ev${++serial}`,
      event: { type: 'app_mention', user: 'U1', channel: 'C1', ts: `1700000000.${serial}`, text, ...more },
    }),
    async ask(event) {
      const before = slack.posts.length;
      await deliver('events_api', event);
      return until(() => slack.posts[before]);
    },
  });
}
