import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../use-latest.ts';

/** Calls `frame` before each paint, for as long as the component is shown. */
export function useFrames(frame: (time: number) => void): void {
  const latest = useLatest(frame);
  useLayoutEffect(() => {
    let request = requestAnimationFrame(function next(time) {
      request = requestAnimationFrame(next);
      latest.current(time);
    });
    return () => cancelAnimationFrame(request);
  }, []);
}
