import type { FastifyInstance } from 'fastify';
import type { Arcade } from '../../arcade/arcade.ts';
import { challengeRoutes } from './baseball/challenges.ts';
import { dailyRoutes } from './baseball/daily.ts';
import { playRoutes } from './baseball/play.ts';
import { recordRoutes } from './baseball/records.ts';

export function baseballRoutes(app: FastifyInstance, arcade: Arcade): void {
  for (const routes of [playRoutes, recordRoutes, dailyRoutes, challengeRoutes]) routes(app, arcade);
}
