import { computed, signal } from '@preact/signals';
import type { SessionView } from '../api/players.ts';
import { call, type Response } from './api.ts';

/** Undefined until the server has answered. */
export const session = signal<Response<SessionView>>();

export const player = computed(() => (session.value?.ok ? session.value.value.player : null));

export async function refreshSession(): Promise<void> {
  session.value = await call('GET', '/session');
}
