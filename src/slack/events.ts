import type { App } from '@slack/bolt';
import type { Desk, Request } from './desk.ts';
import { homePage } from './features/home.ts';
import { interpret } from './interpret.ts';
import { type Place, privately } from './visit.ts';

interface Post {
  channel: string;
  ts: string;
  text?: string;
  user?: string;
  user_team?: string;
  team?: string;
  thread_ts?: string;
  bot_id?: string;
  edited?: unknown;
}

interface Envelope {
  event_id: string;
  team_id: string;
  is_ext_shared_channel?: boolean;
}

/** Other subtypes are edits, deletions and notices. */
const TYPED_SUBTYPES = [undefined, 'thread_broadcast', 'file_share'];

/** In a shared channel the envelope's team says nothing of who spoke. */
const teamOf = (envelope: Envelope) => (envelope.is_ext_shared_channel ? undefined : envelope.team_id);

function typed(text: string, botUserId: string | undefined): Pick<Request<never>, 'audience' | 'run'> {
  const { command, rest } = interpret(text, botUserId);
  return { audience: command.audience, run: (arcade, visit) => command.run(arcade, visit, rest) };
}

/** Mentions, DMs, `/groupbot` and the Home tab. Bolt acknowledges an event before its listener runs. */
export function listenToEvents(app: App, desk: Desk): void {
  async function answer(post: Post, envelope: Envelope, place: Place, botUserId: string | undefined): Promise<void> {
    if (!post.user || post.bot_id || post.edited) return;
    await desk.serve({
      // One post can arrive as two events, a mention and a message, so it is also known by where it stands.
      keys: [`event ${envelope.event_id}`, `message ${post.channel} ${post.ts}`],
      userId: post.user,
      teamId: post.user_team ?? post.team ?? teamOf(envelope),
      place,
      ...typed(post.text ?? '', botUserId),
    });
  }

  app.event('app_mention', ({ event, body, context }) => {
    const { channel, ts, thread_ts } = event;
    const place: Place = {
      kind: 'channel',
      thread: { channel, thread: thread_ts ?? ts },
      shared: body.is_ext_shared_channel === true,
      replyTo: { channel, thread: thread_ts },
    };
    return answer(event, body, place, context.botUserId);
  });

  app.event('message', async ({ event, body, context }) => {
    if (event.channel_type !== 'im' || !TYPED_SUBTYPES.includes(event.subtype)) return;
    const { channel, thread_ts: thread, user: lane }: Post = event;
    await answer(event, body, { kind: 'private', replyTo: { channel, thread, lane } }, context.botUserId);
  });

  app.command('/groupbot', async ({ command, ack, context }) => {
    await ack();
    await desk.serve({
      keys: [`trigger ${command.trigger_id}`],
      userId: command.user_id,
      teamId: command.team_id,
      place: { kind: 'aside', replyTo: { responseUrl: command.response_url, lane: command.user_id } },
      ...typed(command.text, context.botUserId),
    });
  });

  app.event('app_home_opened', async ({ event, body }) => {
    if (event.tab !== 'home') return;
    await desk.serve({
      keys: [`event ${body.event_id}`],
      userId: event.user,
      teamId: teamOf(body),
      place: privately(event.user),
      audience: homePage.audience,
      run: (arcade, visit) => homePage.run(arcade, visit, '0'),
    });
  });
}
