import { computed } from '@preact/signals';
import type { TicketView } from '../../../api/tetris.ts';
import { call } from '../../api.ts';
import { player, refreshSession, session } from '../../session.ts';

/** Enough for a few retries in a row while the next is on its way. */
const IN_HAND = 3;

let tickets: TicketView[] = [];
let fetching: Promise<void> | undefined;

async function fetchTicket(): Promise<void> {
  const hand = tickets;
  const response = await call<TicketView>('POST', '/tetris/tickets');
  fetching = undefined;
  if (!response.ok) return;
  hand.push(response.value);
  void fetchAhead();
}

/** Settles when a ticket is in hand, or when none can be had. */
export async function fetchAhead(): Promise<void> {
  if (!session.peek()?.ok) await refreshSession();
  if (player.peek() && tickets.length < IN_HAND) fetching ??= fetchTicket();
  if (tickets.length === 0) await fetching;
}

computed(() => player.value?.id).subscribe((id) => {
  tickets = [];
  if (id) void fetchAhead();
});

/** Never waits. Without one, the game is played unranked. */
export function takeTicket(): TicketView | undefined {
  const ticket = tickets.shift();
  void fetchAhead();
  return ticket;
}

export const startTicket = ({ id }: TicketView): void => void call('POST', `/tetris/tickets/${id}/start`);
