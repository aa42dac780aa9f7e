import type { RequestListener } from 'node:http';
import { App, AuthorizationError, webApi } from '@slack/bolt';
import type { Arcade } from '../arcade/arcade.ts';
import type { Log } from '../log.ts';
import { slackLogMessages } from '../messages/slack-log.ts';
import { localTimeZone } from '../time-zone.ts';
import { keepAnnouncing } from './announcer.ts';
import { boltLogger } from './bolt-logger.ts';
import { Courier } from './courier.ts';
import { deliver } from './deliver.ts';
import { Desk } from './desk.ts';
import { causeOf } from './errors.ts';
import { listenToEvents } from './events.ts';
import { listenToInteractions } from './interactions.ts';
import { People } from './people.ts';
import { listenForRemoval } from './removal.ts';
import { signedHttp, socketMode } from './transports.ts';
import { clientOptions, Workspace } from './workspace.ts';

/** Connects in the background. Whatever goes wrong is logged, and never stops the arcade. */
export function startSlack(
  arcade: Arcade,
  log: Log,
): { endpoint?: RequestListener; stop(): Promise<void> } | undefined {
  const { settings } = arcade;
  const { language, timeZone = localTimeZone() } = settings;
  const { botToken, appToken, signingSecret, apiUrl } = settings.slack;
  const text = slackLogMessages[language];
  const credential = appToken ?? signingSecret;
  if (!botToken || !credential) {
    log.error(text.missingSetting(botToken ? 'SLACK_APP_TOKEN / SLACK_SIGNING_SECRET' : 'SLACK_BOT_TOKEN'));
    return undefined;
  }

  const logger = boltLogger(log);
  const workspace = new Workspace(new webApi.WebClient(botToken, clientOptions(apiUrl, logger)));
  const transport = (appToken ? socketMode : signedHttp)(credential, settings, workspace, log);
  const courier = new Courier(arcade, (letter) => deliver(arcade, workspace, letter), log);
  const desk = new Desk(arcade, workspace, new People(workspace, { language, timeZone }), () => courier.wake(), log);

  const app = new App({
    receiver: transport.receiver,
    authorize: async () => ({ ...(await workspace.installation()) }),
    convoStore: false,
    logger,
    clientOptions: clientOptions(apiUrl, logger),
  });
  app.error(async (error) => {
    log.error({ cause: causeOf(error) }, text.requestFailed);
    // Thrown on, it leaves the event unacknowledged, and Slack sends it again.
    if (error instanceof AuthorizationError) throw error;
  });
  listenToEvents(app, desk);
  listenToInteractions(app, desk, workspace);
  listenForRemoval(app, arcade, workspace, desk, log);

  const stopping = new AbortController();
  const announcing = keepAnnouncing(arcade, log, stopping.signal);
  void transport.start();
  return {
    endpoint: transport.endpoint,
    async stop() {
      stopping.abort();
      await Promise.all([transport.stop(), announcing]);
      await desk.finish();
      await courier.stop();
    },
  };
}
