import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { HTTPReceiver, type Receiver, SocketModeReceiver } from '@slack/bolt';
import type { Log } from '../log.ts';
import { slackLogMessages } from '../messages/slack-log.ts';
import type { Settings } from '../settings.ts';
import { boltLogger } from './bolt-logger.ts';
import { causeOf, isTokenError } from './errors.ts';
import { clientOptions, type Workspace } from './workspace.ts';

const MAX_WAIT_SECONDS = 60;

/** A connection that lasted this long was sound, so the next attempt needn't wait longer than the first. */
const SOUND_CONNECTION_MS = 10_000;

/** A button's payload carries the whole message or view that the button is on. */
const BODY_BYTES = 1024 * 1024;

/** A way for Slack to reach the arcade. Whatever goes wrong with it is logged, and never stops the arcade. */
export interface Transport {
  receiver: Receiver;
  endpoint?: RequestListener;
  start(): Promise<void>;
  stop(): Promise<void>;
}

export function socketMode(appToken: string, settings: Settings, workspace: Workspace, log: Log): Transport {
  const text = slackLogMessages[settings.language];
  const logger = boltLogger(log);
  const receiver = new SocketModeReceiver({
    appToken,
    logger,
    // Bolt's own reconnection ends the process when Slack refuses the token.
    autoReconnectEnabled: false,
    installerOptions: { clientOptions: clientOptions(settings.slack.apiUrl, logger) },
  });
  let stopped = false;

  async function start(): Promise<void> {
    for (let seconds = 1; !stopped; seconds = Math.min(2 * seconds, MAX_WAIT_SECONDS)) {
      let [cause, tokenRemedy] = ['connection closed', text.badBotToken];
      try {
        await workspace.installation();
        tokenRemedy = text.badAppToken;
        if (stopped) return;
        await receiver.start();
        log.info(text.connected);
        const connectedAt = Date.now();
        await new Promise((closed) => receiver.client.once('disconnected', closed));
        if (Date.now() - connectedAt > SOUND_CONNECTION_MS) seconds = 1;
      } catch (error) {
        cause = causeOf(error);
        if (isTokenError(error)) return log.error({ cause }, tokenRemedy);
      }
      if (stopped) return;
      log.warn({ cause }, text.disconnected(seconds));
      await sleep(seconds * 1000, undefined, { ref: false });
    }
  }

  async function stop(): Promise<void> {
    stopped = true;
    await receiver.stop();
  }
  return { receiver, start, stop };
}

export function signedHttp(signingSecret: string, settings: Settings, workspace: Workspace, log: Log): Transport {
  const text = slackLogMessages[settings.language];
  const receiver = new HTTPReceiver({ signingSecret, logger: boltLogger(log), bodyLimit: BODY_BYTES });
  let stopped = false;
  return {
    receiver,
    // Slack sends again what it is refused, to this server's successor or to another.
    endpoint: (request, response) =>
      stopped ? response.writeHead(503).end() : receiver.requestListener(request, response),
    start: () =>
      workspace.installation().then(
        () => log.info(text.connected),
        (error) => log.error({ cause: causeOf(error) }, isTokenError(error) ? text.badBotToken : text.unreachable),
      ),
    async stop() {
      stopped = true;
    },
  };
}
