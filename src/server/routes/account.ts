import type { FastifyInstance } from 'fastify';
import type { Arcade } from '../../arcade/arcade.ts';
import { createLink } from '../../arcade/players/links.ts';
import { memberOf, signOut } from '../session.ts';

export function accountRoutes(app: FastifyInstance, arcade: Arcade): void {
  app.post('/links', async (request) => ({ url: await createLink(arcade, memberOf(request)) }));

  app.delete('/session', async (_request, reply) => {
    await signOut(arcade, reply);
    return {};
  });
}
