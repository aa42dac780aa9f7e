// Inputs carry whole milliseconds; the engine's timers run in whole microseconds.

export const MICROS_PER_MS = 1000;

/** When a timer that isn't running is due. */
export const NEVER = Number.POSITIVE_INFINITY;

/** (0.8 − 0.007 × (level − 1))^(level − 1) seconds, as a table because `Math.pow` differs between browsers. */
const MICROS_PER_ROW = [
  1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
  11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

export const gravityWait = (level: number): number => MICROS_PER_ROW[level - 1] ?? NEVER;

/** Rows a sixtieth of a second. */
export const gravityInG = (level: number): number => 1_000_000 / 60 / gravityWait(level);
