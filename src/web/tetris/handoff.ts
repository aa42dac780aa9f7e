import { signal } from '@preact/signals';
import { ok } from '../../result.ts';
import type { Game } from '../../tetris/game.ts';
import { type Position, positionOf } from '../../tetris/position.ts';
import { readReplay } from '../../tetris/read-replay.ts';
import type { Replay } from '../../tetris/replay.ts';
import { call, type Response } from '../api.ts';

// What one screen hands to the next. Each function returns the path to go to.

/** A replay that the server may not have: a file, or a game that has just ended. */
export const handedReplay = signal<Replay>();

export const handedPosition = signal<Position>();

export function handReplay(replay: Replay, to: 'replay' | 'review'): string {
  handedReplay.value = replay;
  return `/tetris/${to}`;
}

export function practiseFrom(game: Game): string {
  handedPosition.value = positionOf(game);
  return '/tetris/practice';
}

export async function fetchReplay(gameId: string): Promise<Response<Replay>> {
  const response = await call('GET', `/tetris/games/${encodeURIComponent(gameId)}/replay`);
  return response.ok ? ok(readReplay(response.value)) : response;
}
