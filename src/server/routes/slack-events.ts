import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

/** The Slack door's end of signed HTTP. */
export type SlackEndpoint = (request: IncomingMessage, response: ServerResponse) => void;

export async function slackEvents(_app: FastifyInstance, _options: { endpoint?: SlackEndpoint }): Promise<void> {}
