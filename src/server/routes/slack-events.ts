import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Refused } from '../errors.ts';

/** The Slack door's end of signed HTTP. */
export type SlackEndpoint = (request: IncomingMessage, response: ServerResponse) => void;

export async function slackEvents(app: FastifyInstance, { endpoint }: { endpoint?: SlackEndpoint }): Promise<void> {
  // The signature is over the raw body, so the endpoint reads that itself, within its own limit.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.post('/slack/events', (request, reply) => {
    if (!endpoint) throw new Refused('not-found');
    reply.hijack();
    // The router also matches other spellings of the path, and Bolt throws at those.
    request.raw.url = '/slack/events';
    endpoint(request.raw, reply.raw);
  });
}
