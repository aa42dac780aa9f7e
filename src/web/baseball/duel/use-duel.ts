import { useState } from 'preact/hooks';
import { type DuelView, pathOfDuel, progressOfDuel } from '../../../api/duels.ts';
import { keyOfRules, type Rules } from '../../../baseball/rules.ts';
import { call, type Response } from '../../api.ts';
import { catchUp } from '../../catch-up.ts';
import { useAction, useLoading } from '../../use-request.ts';
import { useRouteOnAnswer } from '../../use-route-on-answer.ts';

export const useDuels = () => useLoading('duels', () => call('GET /baseball/duels'), { live: ['duels'] });

/** A duel that keeps up with the other side, in a hidden tab too, whose title tells whose turn it is. */
export function useDuel(id: string) {
  const load = () => call('GET /baseball/duels/:id', { params: { id } });
  const loading = useLoading(id, load, { live: ['duels'], evenHidden: true });
  const [moved, setMoved] = useState<DuelView>();
  const loaded = loading.response?.ok ? loading.response.value : undefined;
  // The answer to a move and a load may overtake each other.
  const duel = moved && loaded && progressOfDuel(moved) > progressOfDuel(loaded) ? moved : loaded;
  return { loading, duel, onMove: setMoved };
}

export interface DuelProps {
  duel: DuelView;
  onMove(duel: DuelView): void;
}

/** A refusal is shown only while the duel stands as it did, since a move whose answer was lost may have counted. */
export function useDuelMove({ duel, onMove }: DuelProps) {
  const { busy, error, run } = useAction();
  const [sentAt, setSentAt] = useState<number>();
  function move(request: () => Promise<Response<DuelView>>) {
    setSentAt(progressOfDuel(duel));
    return run(async () => {
      const response = await request();
      if (!response.ok) catchUp();
      return response;
    }, onMove);
  }
  return { busy, error: !busy && sentAt === progressOfDuel(duel) ? error : undefined, move };
}

/** Invites someone, and goes to the duel. */
export function useInvite() {
  const route = useRouteOnAnswer();
  const { error, run } = useAction();
  const invite = (opponentId: string, rules: Rules, secret: string) =>
    run(
      () => call('POST /baseball/duels', { body: { opponentId, rules: keyOfRules(rules), secret } }),
      ({ id }) => route(pathOfDuel(id)),
    );
  return { error, invite };
}
