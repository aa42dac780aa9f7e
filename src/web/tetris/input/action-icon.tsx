import type { Move } from './actions.ts';

/** Drawn, because the arrows that a font has differ from phone to phone. */
const PATHS: Record<Move, string> = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  cw: 'M19 14a7.5 7.5 0 1 1-1.5-6.5M19 3v6h-6',
  ccw: 'M5 14a7.5 7.5 0 1 0 1.5-6.5M5 3v6h6',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  hold: 'M4 4h16v16H4zM9 9v6M15 9v6M9 12h6',
};

export function ActionIcon({ move }: { move: Move }) {
  return (
    <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
      <path d={PATHS[move]} fill="none" stroke="currentColor" stroke-width="2.5" stroke-linecap="square" />
    </svg>
  );
}
