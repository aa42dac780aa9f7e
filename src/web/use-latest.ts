import { useRef } from 'preact/hooks';

/** For a listener that is added once, and must see what the component was last drawn with. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
