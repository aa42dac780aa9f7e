import { errorMessages } from '../../../messages/errors.ts';
import { recordMessages } from '../../../messages/tetris-records.ts';
import { inLanguage } from '../../language.ts';
import type { Delivery } from './outbox.ts';

function wordDelivery(delivery: Delivery | undefined): string {
  const text = inLanguage(recordMessages);
  if (!delivery) return text.saving;
  if (delivery.state === 'refused') return inLanguage(errorMessages)[delivery.error];
  if (delivery.state === 'waiting') {
    if (!delivery.stored) return text.notStored;
    return delivery.error === 'not-signed-in' ? text.waitsForJoin : text.waitsForServer;
  }
  const { game, personalBest, place } = delivery.saved;
  if (game.unranked) return text.savedUnranked(text.whyUnranked[game.unranked]);
  return personalBest ? `${text.personalBest} ${place ? text.place(place) : ''}` : text.saved;
}

/** What became of a game that has ended. */
export function DeliveryNote({ delivery }: { delivery: Delivery | undefined }) {
  const best = delivery?.state === 'saved' && delivery.saved.personalBest;
  return (
    <p class={best ? 'personal-best pixel' : 'muted small'} role="status">
      {wordDelivery(delivery)}
    </p>
  );
}
