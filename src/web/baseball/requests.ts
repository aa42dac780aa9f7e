import type { OpenGameView } from '../../api/baseball.ts';
import { type Arguments, urlOf } from '../../api/client.ts';
import type { RouteName } from '../../api/routes/index.ts';
import { call, type Response } from '../api.ts';
import { useAction, useLoading } from '../use-request.ts';
import { useRouteOnAnswer } from '../use-route-on-answer.ts';

export const useView = <Name extends RouteName>(name: Name, ...input: Arguments[Name]) =>
  useLoading(urlOf(name, ...input), () => call(name, ...input));

/** Names an open game that has ended, or a game in the records. */
export type GameParams = { key: string } | { id: number };

export const pathOfGame = ({ key }: OpenGameView) => `/baseball/play/${key}`;

/** Asks the server for a game, and goes to it. */
export function useStart() {
  const route = useRouteOnAnswer();
  const { busy, error, run } = useAction();
  const start = (request: () => Promise<Response<OpenGameView>>) => run(request, (game) => route(pathOfGame(game)));
  return { busy, error, start };
}
