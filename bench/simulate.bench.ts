import { report } from './measure.ts';
import { simulateMeter } from './slowness.ts';

export default async function () {
  const { old, now, inputsAPiece } = (await simulateMeter())();
  report(`simulate, at ${inputsAPiece.toFixed(1)} inputs a piece`, now, 'pieces/s');
  report('simulate, against 0.1.0', now / old, 'times as fast', { atLeast: 0.85 });
}
