/** How many weights each term of the evaluation has. A term with one is multiplied by a count; the others are tables. */
export const TERM_SIZES = {
  backToBack: 1,
  combo: 8,
  /** By the spare piece, and by how soon a T comes. */
  spare: 8 * 4,
  cells: 1,
  top: 22,
  /** By the pieces that it would take to fill a low stack's rows. */
  perfectClear: 11,
  bumpiness: 1,
  cliffs: 1,
  /** By column, and by the step to the next. */
  steps: 9 * 13,
  /** By the three steps across four columns. */
  surface: 7 * 7 * 7,
  /** By column, and by the rows that are full but for the well. */
  well: 10 * 7,
  /** By the three steps across the four columns around the well. */
  wellRim: 7 * 7 * 7,
  /** By the rows that are full but for the well, and by whether an I is spare. */
  readyRows: 2 * 10,
  rowTransitions: 1,
  holes: 1,
  rowsWithHoles: 1,
  /** Runs of holes in a column, each of which must be dug out by itself. */
  roofs: 1,
  /** By the height of a column's top hole, the cells over it, and how it opens to the side. */
  topHole: 4 * 6 * 3,
  /** By the cells that are missing from the rows that bury the stack's highest hole. */
  digging: 24,
  /** By outline, the cells that its rows still lack, and how soon a T comes. */
  slot: 2 * 10 * 4,
  /** The same, for a slot that the first one's spin would uncover. */
  secondSlot: 2 * 10,
};

export type Term = keyof typeof TERM_SIZES;
export const TERMS = Object.keys(TERM_SIZES) as Term[];

const sizeOf = (terms: Term[]) => terms.reduce((sum, term) => sum + TERM_SIZES[term], 0);

export const WEIGHT_COUNT = sizeOf(TERMS);

/** Where each term's weights begin. */
export const AT = Object.fromEntries(TERMS.map((term, index) => [term, sizeOf(TERMS.slice(0, index))])) as Record<
  Term,
  number
>;

/** As they are stored. */
export type NamedWeights = Partial<Record<Term, number[]>>;
export type Weights = Float64Array;

export function flatten(named: NamedWeights): Weights {
  const weights = new Float64Array(WEIGHT_COUNT);
  for (const term of TERMS) weights.set(named[term] ?? [], AT[term]);
  return weights;
}
