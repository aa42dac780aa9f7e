import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../use-latest.ts';

type Listener = { readonly current: (time: number) => void };

/** In the order in which they were added, so that controls are read before the game is drawn. */
const listeners = new Set<Listener>();
let request = 0;

function eachFrame(time: number): void {
  request = requestAnimationFrame(eachFrame);
  for (const listener of listeners) listener.current(time);
}

/** Calls `frame` before each paint, for as long as the component is shown. */
export function useFrames(frame: (time: number) => void): void {
  const latest = useLatest(frame);
  useLayoutEffect(() => {
    if (listeners.size === 0) request = requestAnimationFrame(eachFrame);
    listeners.add(latest);
    return () => {
      listeners.delete(latest);
      if (listeners.size === 0) cancelAnimationFrame(request);
    };
  }, []);
}
