import type { Game } from '../../game.ts';
import { DEFAULT_HANDLING, type Handling } from '../../options.ts';
import type { Input, TimedInput } from '../../replay.ts';
import { MICROS_PER_MS } from '../../time.ts';
import type { Key } from '../placements/paths.ts';
import { type Placement, placementOfCells } from '../placements/placement.ts';

/** A tap moves the piece one cell, and a key that is held for `das` moves it as far as it goes. */
export const BOT_HANDLING: Handling = { ...DEFAULT_HANDLING, das: 1, arr: 0, sdf: 0, softDropDas: true };

const stroke = (key: 'left' | 'right' | 'softDrop', heldMs: number): TimedInput[] => [
  [0, `+${key}`],
  [heldMs, `-${key}`],
];

/** Each key's inputs, by the time since it went down. */
const STROKES: Record<Key | 'hold', TimedInput[]> = {
  left: stroke('left', 0),
  right: stroke('right', 0),
  down: stroke('softDrop', 0),
  dasLeft: stroke('left', BOT_HANDLING.das),
  dasRight: stroke('right', BOT_HANDLING.das),
  floor: stroke('softDrop', BOT_HANDLING.das),
  cw: [[0, 'cw']],
  ccw: [[0, 'ccw']],
  flip: [[0, 'flip']],
  hold: [[0, 'hold']],
};

/** In the game's milliseconds. */
export interface Pace {
  firstKeyAt: number;
  keyMs: number;
  dropAt: number;
}

export interface Rehearsal {
  inputs: TimedInput[];
  /** Null when gravity locked the piece before the keys were done. */
  placement: Placement | null;
}

/** Presses the keys and then hard drop on a copy of the game, to see where the piece really goes under gravity. */
export function rehearse(start: Game, keys: readonly (Key | 'hold')[], { firstKeyAt, keyMs, dropAt }: Pace): Rehearsal {
  const game = start.clone();
  const rehearsal: Rehearsal = { inputs: [], placement: null };
  const play = (ms: number, input: Input) => {
    game.play(ms, input);
    rehearsal.inputs.push([ms, input]);
  };
  let due = firstKeyAt;
  for (const key of keys) {
    for (const [after, input] of STROKES[key]) play(due + after, input);
    due = game.ms + keyMs;
  }
  waitUntil(game, dropAt);
  if (game.scorecard.pieces > start.scorecard.pieces) return rehearsal;
  game.listener.locked = ({ piece, cells, spin }) => {
    rehearsal.placement ??= placementOfCells(piece, cells, spin);
  };
  play(game.ms, 'hardDrop');
  return rehearsal;
}

/** Stops short of the moment when the piece would lock by itself. */
function waitUntil(game: Game, ms: number): void {
  const { lockTimer, setup } = game;
  while (!game.ending) {
    const beforeLock = Math.ceil(lockTimer.dueAt / MICROS_PER_MS) - 1;
    const next = Math.min(ms, beforeLock, game.ms + setup.rules.lockDelay - 1);
    if (next <= game.ms) return;
    game.advanceTo(next);
  }
}
