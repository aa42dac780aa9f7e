import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refused } from './errors.ts';

/** The built web app. It holds nobody's data, so anyone may load it. */
export async function pages(app: FastifyInstance, { webFolder }: { webFolder: string }): Promise<void> {
  await app.register(fastifyStatic, { root: webFolder, serve: false });

  // Their names carry a hash of their content, so they never go stale.
  await app.register(fastifyStatic, {
    root: join(webFolder, 'assets'),
    prefix: '/assets/',
    decorateReply: false,
    immutable: true,
    maxAge: '1y',
  });

  app.setNotFoundHandler((request, reply) => {
    const isScreen = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)\//.test(request.url);
    if (!isScreen) throw new Refused('not-found');
    return reply.sendFile('index.html', { maxAge: 0 });
  });
}
