import { setTimeout as sleep } from 'node:timers/promises';
import type { webApi } from '@slack/bolt';
import { languageOfLocale } from '../language.ts';
import type { Reader } from '../messages/groupbot-reply.ts';
import { isTimeZone } from '../time-zone.ts';

const REMEMBERED_MS = 10 * 60_000;

/** A slash command must be answered within 3 seconds, and the default language is better than no answer. */
const PATIENCE_MS = 1500;

/** Each Slack user's language and time zone. */
export class Readers {
  private readonly known = new Map<string, { reader: Promise<Reader>; until: number }>();

  constructor(
    private readonly client: webApi.WebClient,
    private readonly fallback: Reader,
  ) {}

  of(userId: string): Promise<Reader> {
    let entry = this.known.get(userId);
    if (!entry || entry.until < Date.now()) {
      const reader = Promise.race([this.lookUp(userId), sleep(PATIENCE_MS, this.fallback, { ref: false })]);
      entry = { reader, until: Date.now() + REMEMBERED_MS };
      this.known.set(userId, entry);
      void reader.then((found) => found === this.fallback && this.known.delete(userId));
    }
    return entry.reader;
  }

  private async lookUp(userId: string): Promise<Reader> {
    const { user } = await this.client.users
      .info({ user: userId, include_locale: true })
      .catch(() => ({ user: undefined }));
    if (!user) return this.fallback;
    return {
      language: user.locale ? languageOfLocale(user.locale) : this.fallback.language,
      timeZone: user.tz && isTimeZone(user.tz) ? user.tz : this.fallback.timeZone,
    };
  }
}
