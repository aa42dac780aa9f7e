import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { App, SocketModeReceiver } from '@slack/bolt';
import type { Arcade } from '../arcade/arcade.ts';
import type { Log } from '../log.ts';
import { slackMessages } from '../messages/slack.ts';
import { boltLogger } from './bolt-logger.ts';
import { causeOf, isTokenError } from './errors.ts';
import { listen } from './listeners.ts';

const CALL_TIMEOUT_MS = 10_000;
const MAX_WAIT_SECONDS = 60;

/** A connection that lasted this long was sound, so the next attempt needn't wait longer than the first. */
const SOUND_CONNECTION_MS = 10_000;

/** Connects in the background and stays connected. Whatever goes wrong is logged, and never stops the arcade. */
export function startSlack(
  arcade: Arcade,
  log: Log,
): { endpoint?: RequestListener; stop(): Promise<void> } | undefined {
  const text = slackMessages[arcade.settings.language].log;
  const { botToken, appToken, apiUrl: slackApiUrl } = arcade.settings.slack;
  if (!botToken || !appToken) {
    log.error(text.missingToken(botToken ? 'SLACK_APP_TOKEN' : 'SLACK_BOT_TOKEN'));
    return undefined;
  }

  const logger = boltLogger(log);
  const clientOptions = (retries: number) => ({ slackApiUrl, timeout: CALL_TIMEOUT_MS, retryConfig: { retries } });
  const receiver = new SocketModeReceiver({
    appToken,
    logger,
    // Bolt's own reconnection ends the process when Slack refuses the token.
    autoReconnectEnabled: false,
    installerOptions: { clientOptions: clientOptions(0) },
  });
  const app = new App({
    token: botToken,
    receiver,
    logger,
    clientOptions: clientOptions(2),
    deferInitialization: true,
  });
  app.error(async (error) => log.error({ cause: causeOf(error) }, text.replyFailed));
  listen(app, arcade, log);

  const stopping = new AbortController();
  async function stayConnected(): Promise<void> {
    let initialised = false;
    for (let seconds = 1; !stopping.signal.aborted; seconds = Math.min(2 * seconds, MAX_WAIT_SECONDS)) {
      let cause = 'connection closed';
      try {
        if (!initialised) await app.init();
        initialised = true;
        await app.start();
        log.info(text.connected);
        const connectedAt = Date.now();
        await new Promise((closed) => receiver.client.once('disconnected', closed));
        if (Date.now() - connectedAt > SOUND_CONNECTION_MS) seconds = 1;
      } catch (error) {
        cause = causeOf(error);
        if (isTokenError(error)) return log.error({ cause }, initialised ? text.badAppToken : text.badBotToken);
      }
      if (stopping.signal.aborted) return;
      log.warn({ cause }, text.disconnected(seconds));
      await sleep(seconds * 1000, undefined, { ref: false });
    }
  }
  void stayConnected();

  return {
    async stop() {
      stopping.abort();
      await app.stop();
    },
  };
}
