import type { ShownGame } from './shown-game.ts';

const COUNT_NAMES = ['timeMs', 'pieces', 'attack', 'dug', 'keys', 'faultyPieces'] as const;

/** What the figures are worked out from. Counts add up over rounds, which figures don't. Null is unknown. */
export type Counts = Record<(typeof COUNT_NAMES)[number], number | null>;

export function countsOf({ ms, scorecard, technique }: Pick<ShownGame, 'ms' | 'scorecard' | 'technique'>): Counts {
  const { pieces, attack, dug } = scorecard;
  return { timeMs: ms, pieces, attack, dug, keys: technique.keys, faultyPieces: technique.faultyPieces };
}

/** A count that is unknown in any part is unknown in the whole, as is every count of no parts. */
export function sumOf(parts: readonly (Counts | null | undefined)[]): Counts {
  const sums = COUNT_NAMES.map((name) => {
    const sum = parts.reduce((sum, part) => sum + (part?.[name] ?? NaN), 0);
    return [name, parts.length === 0 || Number.isNaN(sum) ? null : sum];
  });
  return Object.fromEntries(sums);
}

interface Figure {
  /** What players call it, in any language. Its label and its explanation are in the topic `tetris/figures`. */
  short: string;
  decimals: number;
  unit?: string;
  of(counts: Record<keyof Counts, number>): number;
}

const TABLE = {
  apm: { short: 'APM', decimals: 1, of: ({ attack, timeMs }) => (attack * 60_000) / timeMs },
  app: { short: 'APP', decimals: 2, of: ({ attack, pieces }) => attack / pieces },
  vs: { short: 'VS', decimals: 1, of: ({ attack, dug, timeMs }) => ((attack + dug) * 100_000) / timeMs },
  pps: { short: 'PPS', decimals: 2, of: ({ pieces, timeMs }) => (pieces * 1000) / timeMs },
  kpp: { short: 'KPP', decimals: 2, of: ({ keys, pieces }) => keys / pieces },
  finesse: {
    short: 'FIN',
    decimals: 1,
    unit: '%',
    of: ({ faultyPieces, pieces }) => 100 - (100 * faultyPieces) / pieces,
  },
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof TABLE;
export const FIGURES: Record<FigureName, Figure> = TABLE;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

/** Null when a count that it needs is unknown, or when there is no time or no piece to divide by. */
export function figureOf(name: FigureName, counts: Partial<Counts>): number | null {
  const known = {} as Record<keyof Counts, number>;
  for (const count of COUNT_NAMES) known[count] = counts[count] ?? NaN;
  const value = FIGURES[name].of(known);
  return Number.isFinite(value) ? value : null;
}

export const formatValue = (name: FigureName, value: number | null): string =>
  value === null ? '–' : value.toFixed(FIGURES[name].decimals) + (FIGURES[name].unit ?? '');

export const formatFigure = (name: FigureName, counts: Partial<Counts>) => formatValue(name, figureOf(name, counts));

/** After each game, the figure of the last `span` taken as one, so that a game of a few pieces weighs little. */
export const rollingFigure = (name: FigureName, games: readonly Counts[], span: number): (number | null)[] =>
  games.map((_, at) => figureOf(name, sumOf(games.slice(Math.max(0, at + 1 - span), at + 1))));
