import type { FastifyInstance } from 'fastify';
import type { Arcade } from '../../arcade/arcade.ts';

export function baseballRoutes(_app: FastifyInstance, _arcade: Arcade): void {}
