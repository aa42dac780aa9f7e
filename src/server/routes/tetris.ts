import type { FastifyInstance } from 'fastify';
import type { Arcade } from '../../arcade/arcade.ts';

export function tetrisRoutes(_app: FastifyInstance, _arcade: Arcade): void {}
