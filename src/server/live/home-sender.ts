import type { WebSocket } from 'ws';
import type { LiveMessage } from '../../api/live.ts';
import type { Arcade } from '../../arcade/arcade.ts';
import { forgetOwnPart, homeReader } from '../../arcade/home/home.ts';
import { checkSignIns, type SignIn } from '../../arcade/players/sessions.ts';
import { Routine } from '../../arcade/routine.ts';
import type { Subject } from '../../common/subjects.ts';
import type { Matchmaking } from '../versus/matchmaking.ts';

const SHOWN_AT_HOME: readonly Subject[] = [
  'events',
  'rooms',
  'tetris',
  'versus',
  'baseball',
  'tetris-daily',
  'duels',
  'tournaments',
  'seasons',
];

/** Home shows nearly everything, so in a busy group it rests after each sending: the more pages, the longer. */
const REST_MS_A_PAGE = 100;

interface HomePage extends SignIn {
  socket: WebSocket;
  lastSent?: string;
}

/** Sends the pages that show home their data. Nearly every game changes it, and each page's asking would cost too much. */
export class HomeSender {
  private readonly pages = new Map<WebSocket, HomePage>();
  private readonly routine: Routine;
  private isStale = false;
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly arcade: Arcade,
    private readonly matchmaking: Matchmaking,
    report: (error: unknown) => void,
  ) {
    this.routine = new Routine(null, () => this.send(), report);
  }

  /** A page says so just before it asks for home, perhaps of another server. What is kept here must not be older. */
  follow(socket: WebSocket, { player, tokenHash }: SignIn): void {
    forgetOwnPart(this.arcade, player);
    this.pages.set(socket, { socket, player, tokenHash });
  }

  forget(socket: WebSocket): void {
    this.pages.delete(socket);
  }

  /** Call after each look at the versions, also when nothing has changed. */
  hear(changed: readonly Subject[]): void {
    this.isStale ||= changed.some((subject) => SHOWN_AT_HOME.includes(subject));
    if (!this.isStale || this.arcade.uptime() < this.sentAt + this.pages.size * REST_MS_A_PAGE) return;
    this.isStale = false;
    this.sentAt = this.arcade.uptime();
    this.routine.wake();
  }

  stop = () => this.routine.stop();

  private async send(): Promise<void> {
    const { arcade, pages } = this;
    for (const { socket } of (await checkSignIns(arcade, [...pages.values()])).keys()) {
      this.forget(socket);
      socket.terminate();
    }
    const shown = [...pages.values()];
    if (shown.length === 0) return;
    const players = shown.map(({ player }) => player);
    const [homeOf, rooms] = [await homeReader(arcade, players), await this.matchmaking.openRooms()];
    for (const page of shown) {
      const message = JSON.stringify({ home: { ...(await homeOf(page.player)), rooms } } satisfies LiveMessage);
      if (message !== page.lastSent && pages.get(page.socket) === page) page.socket.send(message);
      page.lastSent = message;
    }
  }
}
