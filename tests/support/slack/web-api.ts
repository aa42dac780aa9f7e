import { messageFaults, shownText, viewFaults } from './block-kit.ts';
import { dmOf, SECRETS, TEAM } from './workspace.ts';

const TRIGGER_MS = 3000;
const RESPONSE_URL = { uses: 5, ms: 30 * 60_000 };

/** Slack allows one post a second in a channel, and "short bursts" above that. */
const POSTS = { burst: 10, everyMs: 1000 };
const aMinute = (calls) => ({ burst: calls, everyMs: 60_000 / calls });

const refusal = (error) => ({ ok: false, error });

/** The Web API and response URLs. Each gives `{ status, headers, body }`; anything that the bot shows goes into `slack.shown`. */
export function webApi(slack) {
  const buckets = new Map();
  let serial = 0;

  /** The seconds until the call would be allowed; 0 when it is. */
  function wait(key, { burst, everyMs }) {
    const drainedAt = Math.max(buckets.get(key) ?? 0, slack.now()) + everyMs;
    const excess = drainedAt - slack.now() - burst * everyMs;
    if (excess <= 0) buckets.set(key, drainedAt);
    return Math.max(0, Math.ceil(excess / 1000));
  }

  function fault(error, ...details) {
    slack.faults.push([error, ...details].join(': '));
    return refusal(error);
  }

  function show(faults, thing) {
    const found = [...faults];
    if (found.length > 0) return fault('invalid_blocks', ...found);
    const ts = `1800000000.${String(++serial).padStart(6, '0')}`;
    slack.shown.push({ ...thing, ts, words: shownText(thing.blocks) });
    return { ok: true, ts };
  }

  const METHODS = {
    'auth.test': { run: () => ({ ok: true, user_id: 'UBOT', bot_id: 'BBOT', team_id: TEAM }) },
    'apps.connections.open': { token: SECRETS.app, run: () => ({ ok: true, url: slack.url.replace('http', 'ws') }) },
    'users.info': {
      scope: 'users:read',
      limit: aMinute(100),
      run({ user, include_locale }) {
        if (!slack.users[user]) return refusal('user_not_found');
        return { ok: true, user: { ...slack.users[user], ...(include_locale ? {} : { locale: undefined }) } };
      },
    },
    'chat.postMessage': {
      scope: 'chat:write',
      limit: POSTS,
      run(post) {
        const channel = slack.users[post.channel] ? dmOf(post.channel) : post.channel;
        const known = channel.startsWith('D') ? {} : slack.channels[channel];
        if (!known || known.withoutBot) return refusal(known ? 'not_in_channel' : 'channel_not_found');
        return show(messageFaults(post), { ...post, kind: 'message', channel });
      },
    },
    'views.publish': {
      limit: aMinute(100),
      run: ({ user_id, view }) => show(viewFaults(view), { kind: 'home', user: user_id, view, blocks: view.blocks }),
    },
    'views.open': {
      run({ trigger_id, view }) {
        const trigger = slack.triggers.get(trigger_id);
        slack.triggers.delete(trigger_id);
        if (!trigger || slack.now() - trigger.at > TRIGGER_MS) return fault('expired_trigger_id');
        return show(viewFaults(view), { kind: 'modal', user: trigger.user, view, blocks: view.blocks });
      },
    },
  };

  function call(name, token, form) {
    const method = METHODS[name];
    if (!method) return { body: fault('unknown_method', name) };
    if (token !== (method.token ?? SECRETS.bot)) return { body: refusal('invalid_auth') };
    if (slack.revoked.includes(token)) return { body: refusal('token_revoked') };
    if (method.scope && !slack.manifest.oauth_config.scopes.bot.includes(method.scope)) {
      return { body: fault('missing_scope', name) };
    }
    const seconds = method.limit ? wait(`${name} ${form.channel}`, method.limit) : 0;
    if (seconds > 0) return { status: 429, headers: { 'retry-after': seconds }, body: refusal('ratelimited') };
    const parsed = ['blocks', 'view'].filter((key) => form[key]).map((key) => [key, JSON.parse(form[key])]);
    return { body: method.run({ ...form, ...Object.fromEntries(parsed) }) };
  }

  function respond(id, message) {
    const hook = slack.hooks.get(id);
    if (!hook || ++hook.uses > RESPONSE_URL.uses || slack.now() - hook.at > RESPONSE_URL.ms) {
      return { status: 404, body: refusal('expired_url') };
    }
    const ephemeral = message.replace_original ? hook.ephemeral : message.response_type !== 'in_channel';
    const body = show(messageFaults(message), { ...message, kind: 'message', channel: hook.channel, ephemeral });
    return { status: body.ok ? 200 : 400, body };
  }

  return { call, respond };
}
