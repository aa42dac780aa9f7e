import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Redis } from 'ioredis';
import type { Entry } from '../api/players.ts';
import type { Arcade } from '../arcade/arcade.ts';
import { accountRoutes } from './routes/account.ts';
import { baseballRoutes } from './routes/baseball.ts';
import { entranceRoutes } from './routes/entrance.ts';
import { groupbotRoutes } from './routes/groupbot.ts';
import { tetrisRoutes } from './routes/tetris.ts';
import { versusRoutes } from './routes/versus.ts';
import { identify, memberOf } from './session.ts';
import type { Matchmaking } from './versus/matchmaking.ts';

/** For each member, and for the strangers at one address, who may be a whole class joining at once. */
const REQUESTS_A_MINUTE = 600;

interface Options {
  arcade: Arcade;
  entry: Entry;
  matchmaking: Matchmaking;
  /** Where several servers count requests together. */
  redis?: Redis;
}

export async function api(app: FastifyInstance, { arcade, entry, matchmaking, redis }: Options): Promise<void> {
  await app.register(cookie);
  app.decorateRequest('player');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await identify(arcade, request);
  });
  await app.register(rateLimit, {
    max: REQUESTS_A_MINUTE,
    timeWindow: 60_000,
    keyGenerator: ({ player, ip }) => player?.id ?? ip,
    redis,
    nameSpace: 'oraksil:rate:',
    // While Redis is away, all that doesn't need it goes on.
    skipOnError: true,
  });

  entranceRoutes(app, arcade, entry);

  await app.register(async (members) => {
    members.addHook('onRequest', async (request) => void memberOf(request));
    accountRoutes(members, arcade);
    groupbotRoutes(members, arcade);
    tetrisRoutes(members, arcade);
    baseballRoutes(members, arcade);
    versusRoutes(members, arcade, matchmaking);
  });
}
