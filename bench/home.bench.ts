import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { LIVE_PATH, LIVE_REFRESH_MS } from '../src/api/live.ts';
import { atomically, closeArcade, openArcade } from '../src/arcade/arcade.ts';
import { startDaily } from '../src/arcade/baseball/daily.ts';
import { playGuess } from '../src/arcade/baseball/play.ts';
import { startSession } from '../src/arcade/players/sessions.ts';
import { endSeasons } from '../src/arcade/seasons/end-seasons.ts';
import { today } from '../src/arcade/today.ts';
import { readSettings } from '../src/system/settings.ts';
import { playedDuel } from '../tests/support/duels.ts';
import { Member } from '../tests/support/room-client.ts';
import { playRanked } from '../tests/support/tetris-records.ts';
import { planTournament } from '../tests/support/tournaments.ts';
import { playMatch } from '../tests/support/versus-records.ts';
import { fill, PLAYERS } from './filled-arcade.ts';
import { median, percentile, report, scratchFolder, timed } from './measure.ts';
import { startServer } from './server.ts';

/** `HOME_GAMES=20000` is a quick try. The dailies and the matches shrink with it. */
const GAMES = Number(process.env.HOME_GAMES ?? 1_000_000);
const DAILY_DAYS = Math.ceil(GAMES / 10_000);
const MATCHES = Math.ceil(GAMES / 500);
const PAGES = 200;
/** A page looks this often for what to ask again (web/catch-up.ts), so the cost is taken over just that long. */
const CATCH_UP_MS = 60_000;
/** While it hears of changes, it asks only this often. */
const LIVE_REFRESH_MINUTES = LIVE_REFRESH_MS / CATCH_UP_MS;
const GAME_EVERY_MS = 2000;
const HOUR_MS = 60 * 60_000;

const playerOf = (index) => ({ id: `p${1 + (index % PLAYERS)}`, name: `player ${1 + (index % PLAYERS)}` });

/** This process plays as a second server would, so the one that is measured does nothing but serve home. */
async function openPlayedArcade(data) {
  await fill(data, GAMES, { dailyDays: DAILY_DAYS });
  const opened = await openArcade(
    readSettings({ ORAKSIL_DATA: data, ORAKSIL_TZ: 'UTC' }),
    resolve('dist/node/worker.js'),
  );
  const clock = { now: Date.now() };
  const arcade = { ...opened, clock, now: () => clock.now };
  const began = performance.now();
  await endSeasons(arcade);
  report('ending every past season, once', (performance.now() - began) / 1000, 's');
  // The day's backup is a cost of its own, which scale.bench.ts measures.
  await arcade.store.arcadeValues.set('schedule backup', await today(arcade));
  await atomically(arcade, async (arcade) => {
    for (let match = 0; match < MATCHES; match++) {
      clock.now = Date.now() - ((MATCHES - match) * HOUR_MS) / 4;
      await playMatch(arcade, [playerOf(match * 7), playerOf(match * 7 + 1 + (match % 50))]);
    }
    for (let duel = 0; duel < PAGES; duel++) await playedDuel(arcade, playerOf(duel), playerOf(duel + 1), ['123']);
    await planTournament(
      arcade,
      Array.from({ length: 32 }, (_, index) => playerOf(index)),
    );
  });
  return arcade;
}

let games = 0;

/** A Sprint, the baseball daily and a match, by turns. */
async function finishGame(arcade) {
  const [player, kind] = [playerOf(games), games++ % 3];
  arcade.clock.now = Date.now() - (kind === 0 ? 60_000 : 0);
  if (kind === 0) return playRanked(arcade, player, { gapMs: 80 });
  if (kind === 1) return playMatch(arcade, [player, playerOf(games + 100)]);
  const { key, secret } = await startDaily(arcade, player);
  return playGuess(arcade, key, secret);
}

async function ask(member, path) {
  const { status, body } = await member.call('GET', path);
  if (status !== 200 || body.feed?.length === 0) throw new Error(`${path} gave nothing.`);
}

/** Asks for what the real page does, when it does. The pages were opened at different times, which `index` stands for. */
async function openPage(member, index, counts) {
  const socket = new WebSocket(member.url.replace('http', 'ws') + LIVE_PATH, { headers: { cookie: member.cookie } });
  let wasSent = false;
  function askHome() {
    counts.asked++;
    socket.send('follow home');
    return ask(member, '/home');
  }
  socket.on('message', (message) => {
    if (!JSON.parse(message).home) return;
    counts.sent++;
    wasSent = true;
  });
  await once(socket, 'open');
  await askHome();
  let minute = index;
  function catchUp() {
    timer = setTimeout(catchUp, CATCH_UP_MS);
    if (minute++ % LIVE_REFRESH_MINUTES !== 0) return undefined;
    const others = ['/session', '/account/preferences', '/tournaments/call'].map((path) => ask(member, path));
    const isFresh = wasSent;
    wasSent = false;
    return Promise.all([isFresh || askHome(), ...others]);
  }
  let timer = setTimeout(catchUp, (index / PAGES) * CATCH_UP_MS);
  return () => {
    clearTimeout(timer);
    socket.terminate();
  };
}

async function timeHome(arcade, members) {
  const reportTimes = (name, times) =>
    report(`${name} (95th percentile ${percentile(times, 95).toFixed(1)} ms)`, median(times), 'ms', { atMost: 30 });
  reportTimes("home's data", await timed(PAGES, (run) => ask(members[run], '/home')));
  const afterGames = [];
  for (const member of members.slice(0, 30)) {
    await finishGame(arcade);
    afterGames.push(...(await timed(1, () => ask(member, '/home'))));
  }
  reportTimes("home's data, for the first to ask after a game", afterGames);
}

async function timePages(arcade, members, server) {
  const counts = { asked: 0, sent: 0 };
  const closers = [];
  for (const [index, member] of members.entries()) closers.push(await openPage(member, index, counts));
  // The pages' first answers are not their steady cost.
  await sleep(15_000);
  for (const [name, happen] of [
    ['nobody plays', () => {}],
    [`a game ends every ${GAME_EVERY_MS / 1000} s`, () => finishGame(arcade)],
  ]) {
    Object.assign(counts, { asked: 0, sent: 0 });
    const before = await server.probe();
    while (performance.now() < before.time + CATCH_UP_MS) await Promise.all([happen(), sleep(GAME_EVERY_MS)]);
    const after = await server.probe();
    const share = (100 * (after.cpuMs - before.cpuMs)) / (after.time - before.time);
    const answers = `${counts.asked} asked for, ${counts.sent} sent`;
    report(`${PAGES} open home pages while ${name} (${answers})`, share, '% of a core', { atMost: 5 });
  }
  for (const close of closers) close();
}

export default async function () {
  console.log(
    `${PLAYERS} members, ${GAMES.toLocaleString('en')} games of each kind, ${DAILY_DAYS} days of dailies, ${MATCHES} matches`,
  );
  const data = scratchFolder();
  const arcade = await openPlayedArcade(data);
  const server = await startServer('ignore', data, { ORAKSIL_TZ: 'UTC' });
  try {
    const members = [];
    for (let index = 0; index < PAGES; index++) {
      const cookie = `oraksil_session=${await startSession(arcade, playerOf(index))}`;
      members.push(Object.assign(new Member(server.url), { cookie }));
    }
    await timeHome(arcade, members);
    await timePages(arcade, members, server);
  } finally {
    server.stop();
    await closeArcade(arcade);
  }
}
