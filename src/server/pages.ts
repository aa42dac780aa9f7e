import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refused } from './errors.ts';

/** They must keep their names, so they are not among the assets. */
const ROOT_FILES = ['service-worker.js', 'manifest.webmanifest', 'icon-192.png', 'icon-512.png'];

/** The built web app. It holds nobody's data, so anyone may load it. */
export async function pages(app: FastifyInstance, { webFolder }: { webFolder: string }): Promise<void> {
  await app.register(fastifyStatic, { root: webFolder, serve: false });

  // Their names carry a hash of their content, so they never go stale.
  await app.register(fastifyStatic, {
    root: join(webFolder, 'assets'),
    prefix: '/assets/',
    decorateReply: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });

  for (const name of ROOT_FILES) app.get(`/${name}`, (_request, reply) => reply.sendFile(name, { maxAge: 0 }));

  app.setNotFoundHandler((request, reply) => {
    const isScreen = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)\//.test(request.url);
    if (!isScreen) throw new Refused('not-found');
    return reply.sendFile('index.html', { maxAge: 0 });
  });
}
