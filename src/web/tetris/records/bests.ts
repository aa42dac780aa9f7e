import { computed, signal } from '@preact/signals';
import type { GameView, ProfileView } from '../../../api/tetris.ts';
import { playReplay } from '../../../tetris/simulate.ts';
import { call } from '../../api.ts';
import { player } from '../../session.ts';
import { fetchReplay } from '../handoff.ts';

/** The signed-in player's, one a board. */
export const bests = signal<GameView[]>([]);

/** When the best Sprint had cleared 1, 2, … lines. Empty without one. */
export const bestSplits = signal<number[]>([]);

export async function refreshBests(): Promise<void> {
  const id = player.peek()?.id;
  const profile = id ? await call<ProfileView>('GET', `/tetris/players/${id}`) : undefined;
  if (profile?.ok !== false) bests.value = profile?.value.bests ?? [];
}

computed(() => player.value?.id).subscribe(() => void refreshBests());

computed(() => bests.value.find(({ board }) => board === 'sprint')?.id).subscribe(async (gameId) => {
  const replay = gameId ? await fetchReplay(gameId) : undefined;
  const splits: number[] = [];
  if (replay?.ok) playReplay(replay.value, { locked: ({ ms, lines }) => splits.push(...Array(lines).fill(ms)) });
  bestSplits.value = splits;
});
