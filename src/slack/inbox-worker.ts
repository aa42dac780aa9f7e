import { messagesOf } from '#messages';
import type { Arcade } from '../arcade/arcade.ts';
import { Routine, restAfter } from '../arcade/routine.ts';
import { Batcher } from '../arcade/slack/batcher.ts';
import { actOnRequest, type StoredRequest, storedRequests } from '../arcade/slack/inbox.ts';
import type { Log } from '../system/log.ts';
import { type Asker, NameUnknown, reply } from './asker.ts';
import { causeOf } from './errors.ts';
import { post } from './outgoing.ts';
import { type People, PROFILE_PATIENCE_MS } from './people.ts';
import { type Action, actionOf, perform, type Request, readAhead } from './request.ts';
import { firstMentioned } from './text.ts';

/** How soon it notices what another server left, and tries again what it could not do. */
const POLL_MS = 500;

/** A new player needs a name. Slack's limit on asking for one is counted by the minute. */
const NAME_PATIENCE_MS = 2 * 60_000;

/** Acts on the requests in the inbox, alongside the workers of any other servers. */
export class InboxWorker {
  private readonly serving = new Map<string, Promise<void>>();
  /** By request: since when it has waited for its user's name. */
  private readonly nameless = new Map<string, number>();
  private readonly batcher: Batcher;
  private readonly routine = new Routine(
    POLL_MS,
    () => this.poll(),
    (error) => this.log.error({ cause: causeOf(error) }, this.text.databaseFailed),
  );
  private delayed = false;
  private lastReading = Promise.resolve();

  constructor(
    private readonly arcade: Arcade,
    private readonly people: People,
    private readonly afterPosting: () => void,
    private readonly log: Log,
  ) {
    this.batcher = new Batcher(arcade, 'patient');
  }

  wake(): void {
    this.routine.wake();
  }

  /** What it has not begun stays in the inbox, for the next server. */
  async stop(): Promise<void> {
    await this.routine.stop();
    await Promise.all(this.serving.values());
  }

  private async poll(): Promise<void> {
    for (const stored of await storedRequests(this.arcade)) {
      if (this.serving.has(stored.id)) continue;
      const serving = this.serve(stored)
        .catch((error) => this.reportDelay(error))
        .finally(() => this.serving.delete(stored.id));
      this.serving.set(stored.id, serving);
    }
  }

  private async serve(stored: StoredRequest): Promise<void> {
    const { teamId, place, wish }: Request = JSON.parse(stored.content);
    const mentionedId = wish.kind === 'typed' ? firstMentioned(wish.text) : undefined;
    const [person, mentioned] = await Promise.all([
      this.people.find(stored.userId, teamId, PROFILE_PATIENCE_MS),
      mentionedId === undefined ? undefined : this.people.find(mentionedId, undefined, PROFILE_PATIENCE_MS),
    ]);
    const asker = { person, place, mentioned };
    if (this.waitsForName(stored, asker)) return;
    const asked = actionOf(wish);
    const action = asked.onlyReads ? await this.readInTurn(asked, asker) : asked;
    let failure: unknown;
    try {
      await this.commit(stored, (arcade) =>
        perform(arcade, action, asker).catch((error) => {
          failure = error;
          throw error;
        }),
      );
    } catch (error) {
      // Only what the command itself threw is the request's failure. A database that is locked or full may recover.
      if (error !== failure) throw error;
      if (error instanceof NameUnknown && !this.nameless.has(stored.id)) {
        this.nameless.set(stored.id, this.arcade.uptime());
        return;
      }
      this.log.error({ cause: causeOf(error) }, this.text.requestFailed);
      const apology = reply(asker, messagesOf('slack/common', asker.person.language).failed);
      await this.commit(stored, (arcade) => post(arcade, apology, stored.userId));
    }
  }

  /** One at a time and with rests, like the commits, so that a burst of them holds up no acknowledgement. */
  private readInTurn(action: Action, asker: Asker): Promise<Action> {
    const turn = this.lastReading.then(async () => ({
      began: performance.now(),
      read: await readAhead(this.arcade, action, asker),
    }));
    this.lastReading = turn.then(({ began }) => restAfter(began));
    return turn.then(({ read }) => read);
  }

  private waitsForName({ id }: StoredRequest, { person }: Asker): boolean {
    const since = this.nameless.get(id);
    return person.name === undefined && since !== undefined && this.arcade.uptime() - since < NAME_PATIENCE_MS;
  }

  private async commit(stored: StoredRequest, act: (arcade: Arcade) => Promise<void>): Promise<void> {
    const acted = await this.batcher.run((arcade) => actOnRequest(arcade, stored, act));
    this.nameless.delete(stored.id);
    this.delayed = false;
    if (!acted) return;
    this.afterPosting();
    // The user's next request may have been waiting for this one.
    this.wake();
  }

  /** The request stays in the inbox, and fails again each poll, so an outage is reported once. */
  private reportDelay(error: unknown): void {
    if (!this.delayed) this.log.error({ cause: causeOf(error) }, this.text.requestDelayed);
    this.delayed = true;
  }

  private get text() {
    return messagesOf('slack/log', this.arcade.settings.language);
  }
}
