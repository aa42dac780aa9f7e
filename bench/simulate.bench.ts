import { report } from './measure.ts';
import { simulateSpeeds } from './slowness.ts';

export default async function () {
  const { old, now, inputsAPiece } = await simulateSpeeds();
  report(`simulate, at ${inputsAPiece.toFixed(1)} inputs a piece`, now, 'pieces/s');
  report('simulate, against 0.1.0', now / old, 'times as fast', { atLeast: 0.85 });
}
