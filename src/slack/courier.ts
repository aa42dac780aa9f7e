import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Arcade } from '../arcade/arcade.ts';
import { restAfter } from '../arcade/slack/batcher.ts';
import { claimParcels, type Parcel, type Receipt } from '../arcade/slack/outbox.ts';
import type { Log } from '../log.ts';
import { slackLogMessages } from '../messages/slack-log.ts';
import { causeOf, isTokenError, retryDelayMs } from './errors.ts';
import type { Letter } from './letter.ts';

/** How soon it notices a retry that is due, or what another server left. It also renews its claims this often. */
const ROUND_MS = 500;

const PARCELS_AT_ONCE = 20;

/** Empties the outbox into Slack, alongside the couriers of any other servers. */
export class Courier {
  private readonly sending = new Map<string, Promise<void>>();
  private readonly receipts: Receipt[] = [];
  private readonly timer = setInterval(() => this.wake(), ROUND_MS).unref();
  private rounds: Promise<void> | undefined;
  private wanted = false;
  private failing = false;
  private stopped = false;

  constructor(
    private readonly arcade: Arcade,
    private readonly deliver: (letter: Letter) => Promise<void>,
    private readonly log: Log,
  ) {}

  wake(): void {
    if (this.stopped) return;
    this.wanted = true;
    this.rounds ??= this.makeRounds();
  }

  /** Records how the calls under way ended, so that the next server doesn't repeat them. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.rounds;
    while (this.sending.size > 0) {
      await this.round(0);
      await Promise.race([Promise.all(this.sending.values()), sleep(ROUND_MS)]);
    }
    await this.round(0);
  }

  private async makeRounds(): Promise<void> {
    while (this.wanted && !this.stopped) {
      this.wanted = false;
      const began = performance.now();
      await this.round(PARCELS_AT_ONCE - this.sending.size);
      await restAfter(began);
    }
    this.rounds = undefined;
  }

  private async round(room: number): Promise<void> {
    const receipts = [...this.receipts];
    try {
      const parcels = await claimParcels(this.arcade, receipts, [...this.sending.keys()], room);
      this.receipts.splice(0, receipts.length);
      for (const parcel of parcels) {
        this.sending.set(parcel.id, this.send(parcel));
        // Events that wait to be acknowledged come first.
        await nextTurn();
      }
      this.failing = false;
    } catch (error) {
      if (!this.failing) this.log.error({ cause: causeOf(error) }, this.text.outboxFailed);
      this.failing = true;
    }
  }

  private async send({ id, content, attempts }: Parcel): Promise<void> {
    const delay = await this.deliver(JSON.parse(content)).then(
      () => undefined,
      (error) => this.delayAfter(error, attempts),
    );
    this.receipts.push({ id, retryAt: delay === undefined ? undefined : this.arcade.now() + delay });
    this.sending.delete(id);
    this.wake();
  }

  private delayAfter(error: unknown, attempts: number): number | undefined {
    const [delay, cause] = [retryDelayMs(error, attempts), causeOf(error)];
    if (isTokenError(error)) this.log.error({ cause }, this.text.badBotToken);
    else if (delay === undefined) this.log.error({ cause }, this.text.replyFailed);
    else this.log.warn({ cause }, this.text.replyDelayed(delay / 1000));
    return delay;
  }

  private get text() {
    return slackLogMessages[this.arcade.settings.language];
  }
}
