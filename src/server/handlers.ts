import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { type Declared, ROUTES, type RouteName } from '../api/routes/index.ts';
import type { Route } from '../api/routes/route.ts';
import type { Player } from '../arcade/arcade.ts';
import { Refused } from './errors.ts';
import { keepBodiesAsBytes } from './large-bodies.ts';
import { responsesOf } from './openapi.ts';
import { memberOf } from './session.ts';

/** Throws its refusal, before the body is read. */
function checkAccess({ access, openToSuspended }: Route, request: FastifyRequest): void {
  const { status } = request;
  if (status && status.state !== 'active' && !openToSuspended) throw new Refused(status.state);
  if (access !== 'anyone') memberOf(request);
  if (access === 'host' && status?.role !== 'host') throw new Refused('hosts-only');
}

type Input<Declaration extends Route> = {
  player: Declaration['access'] extends 'anyone' ? Player | undefined : Player;
  params: z.output<Declaration['params']>;
  query: z.output<Declaration['query']>;
  body: Declaration extends { rawBody: true } ? Buffer | undefined : z.output<Declaration['body']>;
};
type Answer<Declaration extends Route> = Declaration extends { streamed: true }
  ? Readable
  : z.output<Declaration['answer']>;

export type Handlers<Routes extends Record<string, Route>> = {
  [Name in keyof Routes]: (input: Input<Routes[Name]>, reply: FastifyReply) => Promise<Answer<Routes[Name]>>;
};

function serve(
  app: FastifyInstance,
  name: string,
  route: Route,
  handle: (input: never, reply: FastifyReply) => unknown,
) {
  const [method = '', url = ''] = name.split(' ');
  const { params, query, body } = route;
  if (route.rawBody) keepBodiesAsBytes(app);
  app.route({
    method,
    url,
    bodyLimit: route.maxBytes,
    config: route.callsAMinute ? { rateLimit: { max: route.callsAMinute } } : {},
    schema: {
      ...(params && { params }),
      ...(query && { querystring: query }),
      ...(body && { body }),
      ...(route.access === 'anyone' && { security: [] }),
      response: responsesOf(route),
    },
    onRequest: async (request) => checkAccess(route, request),
    async handler(request, reply) {
      const input = {
        player: request.player,
        params: params?.parse(request.params),
        query: query?.parse(request.query),
        body: route.rawBody ? request.body : body?.parse(request.body),
      };
      const answer = await handle(input as never, reply);
      const type = route.contentType ?? (route.streamed && 'application/json');
      return type ? reply.type(type).send(answer) : answer;
    },
  });
}

export function serveRoutes(app: FastifyInstance, handlers: Handlers<Declared>): void {
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    const route: Route = ROUTES[name];
    // In a scope, so that its body parser is its own.
    if (route.rawBody) app.register(async (scope) => serve(scope, name, route, handlers[name]));
    else serve(app, name, route, handlers[name]);
  }
}
