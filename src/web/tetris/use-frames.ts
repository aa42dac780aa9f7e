import { useLayoutEffect } from 'preact/hooks';

/** Calls `frame` before each paint, for as long as the component is shown. */
export function useFrames(frame: (time: number) => void): void {
  useLayoutEffect(() => {
    let request = requestAnimationFrame(function next(time) {
      request = requestAnimationFrame(next);
      frame(time);
    });
    return () => cancelAnimationFrame(request);
  }, []);
}
