import helmet from '@fastify/helmet';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { Redis } from 'ioredis';
import { messagesOf } from '#messages';
import { type Arcade, checkHealth } from '../arcade/arcade.ts';
import { api } from './api.ts';
import { Refused, sendError } from './errors.ts';
import { pages } from './pages.ts';
import { type SlackEndpoint, slackEvents } from './routes/slack-events.ts';
import { crossSiteRefusal, type Site } from './site-guard.ts';
import { takeRequestsInTurns } from './turns.ts';
import type { Rooms } from './versus/rooms.ts';

const BODY_BYTES = 64 * 1024;
/** An upload that stalls must not keep its share of memory for good. */
const UPLOAD_MS = 5 * 60_000;

/** Without helmet's defaults: their `upgrade-insecure-requests` blanks the page over plain HTTP on a LAN. */
const CONTENT_SECURITY_POLICY = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    // The search is WebAssembly. This lets it be compiled, and allows no `eval` of scripts.
    scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
    baseUri: ["'none'"],
    objectSrc: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

interface Services {
  rooms: Pick<Rooms, 'matchmaking' | 'draining'>;
  redis?: Redis;
  slackEndpoint?: SlackEndpoint;
}

export function createApp(
  arcade: Arcade,
  site: Site,
  webFolder: string,
  log: FastifyBaseLogger,
  { rooms, redis, slackEndpoint }: Services,
): FastifyInstance {
  const overTls = site.publicUrl?.startsWith('https:') === true;
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    // `handlers.ts` parses the input, since Fastify would take a missing body for `null`. Types check the answers.
    schemaController: {
      compilersFactory: {
        buildValidator: (() => () => () => true) as never,
        buildSerializer: () => () => (answer) => JSON.stringify(answer),
      },
    },
    bodyLimit: BODY_BYTES,
    requestTimeout: UPLOAD_MS,
    forceCloseConnections: 'idle',
    // Oraksil speaks no TLS itself, so then there is a proxy, and it knows each visitor's address.
    trustProxy: overTls && ((_address, hop) => hop === 0),
  });

  app.setErrorHandler(sendError);
  app.addHook('onRequest', async (request) => {
    const refusal = crossSiteRefusal(request.headers, site);
    if (refusal) throw new Refused(refusal, messagesOf('errors', 'en')[refusal]);
  });
  app.register(helmet, {
    contentSecurityPolicy: CONTENT_SECURITY_POLICY,
    strictTransportSecurity: overTls && { includeSubDomains: false },
    // Browsers ignore these two over plain HTTP, with an error in the console.
    crossOriginOpenerPolicy: overTls,
    originAgentCluster: overTls,
  });

  app.register(async (root) => {
    root.get('/healthz', async () => {
      if (rooms.draining) throw new Refused('rooms-unavailable', 'The server is stopping.');
      await checkHealth(arcade);
      return { ok: true };
    });
  });
  app.register(async (paced) => {
    takeRequestsInTurns(paced);
    paced.register(api, {
      prefix: '/api/v1',
      arcade,
      joinPolicy: site.joinPolicy,
      matchmaking: rooms.matchmaking,
      redis,
    });
  });
  app.register(slackEvents, { endpoint: slackEndpoint });
  app.register(pages, { arcade, webFolder });
  return app;
}
