import { LATE_SECONDS } from '../../api/tetris.ts';
import { ok, type Result, refuse } from '../../result.ts';
import type { Ticket } from '../../store/tetris/tickets.ts';
import { hasResult, type Unranked } from '../../tetris/ranking.ts';
import type { VerifiedReplay } from './tasks.ts';

/** Word of the start takes time to arrive, so an honest game can be a little longer than the server's clock says. */
const START_DELAY_MS = 2000;

export interface Arrival {
  ticket: Ticket | undefined;
  paused: boolean;
  arrivedAt: number;
}

/** Refuses what can't be true. Otherwise gives the reason why the game is unranked, or null when it is ranked. */
export function judgeGame(
  { seed, board, summary }: VerifiedReplay,
  { ticket, paused, arrivedAt }: Arrival,
): Result<Unranked | null, 'wrong-seed' | 'longer-than-elapsed'> {
  if (ticket && ticket.seed !== seed) return refuse('wrong-seed');
  const startedAt = ticket?.startedAt ?? null;
  const spareMs = startedAt === null ? 0 : arrivedAt - startedAt - summary.timeMs;
  if (spareMs < -START_DELAY_MS) return refuse('longer-than-elapsed');

  if (!board) return ok('rules');
  if (!hasResult(board, summary)) return ok('unfinished');
  if (paused) return ok('paused');
  if (startedAt === null) return ok('no-ticket');
  return ok(spareMs > LATE_SECONDS * 1000 ? 'late' : null);
}
