import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { actionsOf } from '../tests/support/slack/person.ts';
import { startStandIn } from '../tests/support/slack/stand-in.ts';
import { median, PROGRAM, percentile, report, scratchFolder } from './measure.ts';

const EVENTS = 1000;
const SECONDS = 10;
const PEOPLE = 100;
const CHANNELS = 50;

/** What each person says, in turn: a thread's game, the directory, the boards and a game of their own. */
const SCRIPT = [
  (person, where) => person.mention('baseball', where),
  (person, where) => person.mention('123', where),
  (person, where) => person.mention('add hangeul 11 man', where),
  (person) => person.dm('daily'),
  (person, where) => person.mention('456', where),
  (person) => person.dm('789'),
  (person, where) => person.mention('list', where),
  (person, where) => person.mention('top', where),
  (person) => person.dm('stats'),
  (person, where) => person.mention('help', where),
];

async function waitFor(condition, seconds) {
  for (const deadline = Date.now() + seconds * 1000; !condition() && Date.now() < deadline; ) await sleep(20);
}

async function burst(transport) {
  const slack = await startStandIn(transport);
  for (let at = 0; at < PEOPLE; at++)
    slack.users[`U${at}`] = { ...slack.users.UMINA, profile: { display_name: `p${at}` } };
  for (let at = 0; at < CHANNELS; at++) slack.channels[`C${at}`] = {};
  const data = scratchFolder();
  const env = { ...slack.env, ORAKSIL_DATA: data, ORAKSIL_LANG: 'en' };
  const server = spawn(process.execPath, [PROGRAM, 'serve', '--port', '0'], {
    cwd: data,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    slack.endpoints = [/http\S+/.exec(await once(server.stdout, 'data'))[0]];
    await waitFor(() => transport === 'http' || slack.sockets.length > 0, 10);
    // This also loads the stand-in's own HTTP client, which would otherwise count against the first events.
    await slack.deliver(...actionsOf(slack, 'U0').dm('time'));
    await waitFor(() => slack.shown.length > 0, 10);
    slack.shown.length = 0;

    const times = [];
    const began = performance.now();
    for (let event = 0; event < EVENTS; event++) {
      // Timed from when it was due, so a slow server can't slow the burst down.
      const due = began + (event * SECONDS * 1000) / EVENTS;
      if (due > performance.now()) await sleep(due - performance.now());
      const where = { channel: `C${event % CHANNELS}`, thread_ts: '1.5' };
      const delivery = SCRIPT[Math.floor(event / PEOPLE)](actionsOf(slack, `U${event % PEOPLE}`), where);
      slack.deliver(...delivery).then(
        () => times.push(performance.now() - due),
        () => times.push(Number.POSITIVE_INFINITY),
      );
    }
    await waitFor(() => times.length === EVENTS && slack.shown.length >= EVENTS, 60);

    const name = `Slack over ${transport}`;
    report(`${name}, acknowledged within 3 s`, times.filter((ms) => ms < 3000).length, 'events', { atLeast: EVENTS });
    report(`${name}, acknowledgement, median`, median(times), 'ms');
    report(`${name}, acknowledgement, 99th percentile`, percentile(times, 99), 'ms', { atMost: 100 });
    report(`${name}, replies that Slack took`, slack.shown.length, 'messages', { atLeast: EVENTS });
  } finally {
    server.kill();
    await once(server, 'close');
    slack.close();
  }
}

export default async function () {
  for (const transport of ['socket', 'http']) await burst(transport);
}
