import { useSignal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import type { RoundView } from '../../../api/baseball.ts';
import type { Digits } from '../../../baseball/digits.ts';
import { parseGuess } from '../../../baseball/game.ts';
import type { Advice } from '../../../baseball/solver/solve.ts';
import type { CallError } from '../../api.ts';
import { get, post } from '../requests.ts';

/** The moves of a round. They reach the server one at a time, in order, however fast they are typed. */
export function usePitching(round: RoundView, onRound: (round: RoundView) => void) {
  const draft = useSignal('');
  const [error, setError] = useState<CallError>();
  const [advice, setAdvice] = useState<Advice>();
  const latest = useRef(round);
  const queue = useRef(Promise.resolve());
  const path = `/rounds/${round.key}`;

  function accept(next: RoundView) {
    latest.current = next;
    onRound(next);
  }

  async function fail(error: CallError) {
    setError(error);
    if (error !== 'stale-turn' && error !== 'game-over') return;
    const fresh = await get<RoundView>(path);
    if (fresh.ok) accept(fresh.value);
  }

  function inTurn(move: () => Promise<void>) {
    queue.current = queue.current.then(move);
  }

  async function send(guess: Digits) {
    const played = await post<RoundView>(`${path}/guesses`, { guess, turn: latest.current.attempts.length });
    if (played.ok) {
      setAdvice(undefined);
      return accept(played.value);
    }
    draft.value ||= guess;
    await fail(played.error);
  }

  return {
    draft: draft.value,
    error,
    advice,
    type(typed: string) {
      draft.value = typed;
      setError(undefined);
    },
    pitch() {
      const guess = parseGuess(draft.value, round.rules, latest.current.attempts);
      setError(guess.ok ? undefined : guess.error);
      if (!guess.ok) return;
      draft.value = '';
      inTurn(() => send(guess.value));
    },
    askAdvice: () =>
      inTurn(async () => {
        const asked = await post<Advice>(`${path}/advice`);
        if (!asked.ok) return fail(asked.error);
        setError(undefined);
        setAdvice(asked.value);
        accept({ ...latest.current, advised: true });
      }),
    giveUp: () =>
      inTurn(async () => {
        const ended = await post<RoundView>(`${path}/give-up`);
        return ended.ok ? accept(ended.value) : fail(ended.error);
      }),
  };
}
