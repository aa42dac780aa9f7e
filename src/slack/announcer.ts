import { setTimeout as sleep } from 'node:timers/promises';
import type { Arcade } from '../arcade/arcade.ts';
import type { Log } from '../log.ts';
import { slackLogMessages } from '../messages/slack-log.ts';
import { causeOf } from './errors.ts';
import { postAnnouncements } from './features/announcements.ts';

/** Records also come from other servers, so the database is asked, this often. */
const LOOK_MS = 2000;

export async function keepAnnouncing(arcade: Arcade, log: Log, stopping: AbortSignal): Promise<void> {
  for (let failing = false; !stopping.aborted; ) {
    try {
      await postAnnouncements(arcade);
      failing = false;
    } catch (error) {
      if (!failing) log.error({ cause: causeOf(error) }, slackLogMessages[arcade.settings.language].announcingFailed);
      failing = true;
    }
    await sleep(LOOK_MS, undefined, { signal: stopping, ref: false }).catch(() => {});
  }
}
