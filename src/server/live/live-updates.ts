import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { type WebSocket, WebSocketServer } from 'ws';
import { HEARTBEAT_MS, LIVE_PATH, type LiveRequest } from '../../api/live.ts';
import type { Arcade } from '../../arcade/arcade.ts';
import { checkSignIns, playerOfSession, type SignIn } from '../../arcade/players/sessions.ts';
import { checkActive } from '../../arcade/players/status.ts';
import { hashOf } from '../../arcade/players/tokens.ts';
import { Routine } from '../../arcade/routine.ts';
import { today } from '../../arcade/today.ts';
import type { Subject } from '../../common/subjects.ts';
import { COOKIE } from '../session.ts';
import { crossSiteRefusal, type Site } from '../site-guard.ts';
import type { Matchmaking } from '../versus/matchmaking.ts';
import { HomeSender } from './home-sender.ts';

const LOOK_EVERY_MS = 500;
const MAX_PAGES_A_PLAYER = 50;
const MAX_REQUEST_BYTES = 16;

interface Page extends SignIn {
  socket: WebSocket;
  answered: boolean;
}

/**
 * Tells open pages which subjects have changed, and they ask again by their own routes. Any process may
 * have made the change, so the database is polled, once for all the pages and only while there are some.
 */
export class LiveUpdates {
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  private readonly pages = new Set<Page>();
  private readonly routines: Routine[];
  private readonly homes: HomeSender;
  private versions: Partial<Record<Subject, string>> = {};

  constructor(
    private readonly arcade: Arcade,
    app: FastifyInstance,
    site: Site,
    private readonly matchmaking: Matchmaking,
  ) {
    const report = (err: unknown) => app.log.warn({ err }, 'live updates failed');
    this.homes = new HomeSender(arcade, matchmaking, report);
    this.routines = [
      new Routine(LOOK_EVERY_MS, () => this.look(), report),
      new Routine(HEARTBEAT_MS, () => this.checkPages(), report),
    ];
    // An upgrade skips Fastify, so it is checked here.
    app.server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      if (request.url !== LIVE_PATH) return;
      const refuse = (status: string) =>
        socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      socket.on('error', () => socket.destroy());
      if (crossSiteRefusal(request.headers, site)) return void refuse('403 Forbidden');
      this.signInOf(request).then(
        (signIn) => {
          if (!signIn) refuse('401 Unauthorized');
          else
            this.sockets.handleUpgrade(request, socket, head, (socket) =>
              this.add({ ...signIn, socket, answered: true }),
            );
        },
        () => refuse('503 Service Unavailable'),
      );
    });
  }

  async close(): Promise<void> {
    this.sockets.close();
    for (const { socket } of this.pages) socket.terminate();
    await Promise.all([...this.routines, this.homes].map((each) => each.stop()));
  }

  private async signInOf({ headers }: IncomingMessage): Promise<SignIn | undefined> {
    const [, token] = new RegExp(`(?:^|; *)${COOKIE}=([^;]+)`).exec(headers.cookie ?? '') ?? [];
    const player = token && (await playerOfSession(this.arcade, token, headers['user-agent']));
    return player && (await checkActive(this.arcade, player)).ok ? { player, tokenHash: hashOf(token) } : undefined;
  }

  private add(page: Page): void {
    const { socket, player } = page;
    const own = [...this.pages].filter((other) => other.player.id === player.id);
    if (own.length >= MAX_PAGES_A_PLAYER) own[0]?.socket.terminate();
    this.pages.add(page);
    socket.on('pong', () => (page.answered = true));
    socket.on('message', (data) => {
      const request = String(data) as LiveRequest;
      if (request === 'follow home') this.homes.follow(socket, page);
      else if (request === 'leave home') this.homes.forget(socket);
      else socket.terminate();
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      this.pages.delete(page);
      this.homes.forget(socket);
    });
  }

  private async look(): Promise<void> {
    if (this.pages.size === 0) return;
    const { arcade } = this;
    const rooms = JSON.stringify(await this.matchmaking.openRooms());
    const versions = { ...(await arcade.store.versions.all()), rooms, day: await today(arcade) };
    const changed = (Object.keys(versions) as Subject[]).filter((each) => versions[each] !== this.versions[each]);
    this.versions = versions;
    if (changed.length > 0) this.tell(changed);
    this.homes.hear(changed);
  }

  private async checkPages(): Promise<void> {
    for (const page of this.pages) {
      if (page.answered) page.socket.ping();
      else page.socket.terminate();
      page.answered = false;
    }
    this.tell([]);
    for (const { socket } of (await checkSignIns(this.arcade, [...this.pages])).keys()) socket.terminate();
  }

  private tell(changed: Subject[]): void {
    const message = JSON.stringify(changed);
    for (const { socket } of this.pages) socket.send(message);
  }
}
