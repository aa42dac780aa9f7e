import type { App } from '@slack/bolt';
import { actOnce } from '../arcade/act-once.ts';
import type { Arcade } from '../arcade/arcade.ts';
import { runCommand } from '../arcade/groupbot/run-command.ts';
import type { Log } from '../log.ts';
import { wordReply } from '../messages/groupbot-reply.ts';
import { slackMessages } from '../messages/slack.ts';
import { localTimeZone } from '../time-zone.ts';
import { Readers } from './readers.ts';
import { escapeText, wordsOf } from './text.ts';

interface Message {
  channel: string;
  ts: string;
  text?: string;
  user?: string;
  thread_ts?: string;
  bot_id?: string;
  edited?: unknown;
}

/** Other subtypes are edits, deletions and notices. */
const TYPED_SUBTYPES = [undefined, 'thread_broadcast', 'file_share'];

export function listen(app: App, arcade: Arcade, log: Log): void {
  const { language, timeZone = localTimeZone() } = arcade.settings;
  const readers = new Readers(app.client, { language, timeZone });

  /** Undefined when this was delivered before. */
  async function answer(keys: string[], userId: string, words: string[]): Promise<string | undefined> {
    const reader = readers.of(userId);
    try {
      const reply = await actOnce(arcade, keys, (arcade) => runCommand(arcade, words));
      return reply && escapeText(wordReply(reply, await reader).text);
    } catch (error) {
      log.error({ err: error }, 'a Slack command failed');
      return slackMessages[(await reader).language].failed;
    }
  }

  async function answerMessage(message: Message, eventId: string, botUserId: string | undefined): Promise<void> {
    const { channel, ts, user, thread_ts } = message;
    if (!user || message.bot_id || message.edited) return;
    // One post can arrive as two events, a mention and a message, so it is also known by where it stands.
    const keys = [`event ${eventId}`, `message ${channel} ${ts}`];
    const text = await answer(keys, user, wordsOf(message.text ?? '', botUserId));
    if (text) await app.client.chat.postMessage({ channel, thread_ts, text, mrkdwn: false, unfurl_links: false });
  }

  app.event('app_mention', ({ event, body, context }) => answerMessage(event, body.event_id, context.botUserId));

  app.event('message', async ({ event, body, context }) => {
    if (event.channel_type !== 'im' || !TYPED_SUBTYPES.includes(event.subtype)) return;
    await answerMessage(event, body.event_id, context.botUserId);
  });

  app.command('/groupbot', async ({ command, ack, context }) => {
    const text = await answer(
      [`command ${command.trigger_id}`],
      command.user_id,
      wordsOf(command.text, context.botUserId),
    );
    await ack(text && { text, mrkdwn: false });
  });
}
