import { useEffect, useState } from 'preact/hooks';
import { Playback } from '../../../tetris/playback.ts';
import type { Replay } from '../../../tetris/replay.ts';

const SLICE_MS = 8;

/** Undefined until the replay has been surveyed, which is done in slices so that a very long one freezes nothing. */
export function usePlayback(replay: Replay): Playback | undefined {
  const [surveyed, setSurveyed] = useState<Playback>();
  useEffect(() => {
    const playback = new Playback(replay);
    const survey = playback.survey();
    let timer = setTimeout(function slice() {
      for (const until = performance.now() + SLICE_MS; performance.now() < until; ) {
        if (survey.next().done) return setSurveyed(playback);
      }
      timer = setTimeout(slice);
    });
    return () => clearTimeout(timer);
  }, [replay]);
  return surveyed?.replay === replay ? surveyed : undefined;
}
