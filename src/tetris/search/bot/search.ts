import { HEIGHT } from '../placements/board.ts';
import type { SearchRules } from '../placements/paths.ts';
import { bottomOf, type PieceId, type Placement } from '../placements/placement.ts';
import { Placements, placementList } from '../placements/placements.ts';
import { type Aim, Rewards } from './aims.ts';
import { type Candidate, Candidates, candidateOf, parentIn, placementIn } from './candidates.ts';
import { Features } from './features.ts';
import type { Ply } from './outlook.ts';
import { DEFEAT_COST, State, UNSEEN } from './state.ts';
import type { Weights } from './terms.ts';

/** What comes a piece later counts this much, so that the bot doesn't put a clear off for ever. */
const PATIENCE = 0.985;
/** The most states that one pass expands at a depth. It bounds how long `think` overruns its budget. */
const WIDEST_PASS = 8;

interface Node {
  state: State;
  parent: Node | null;
  placement: Placement;
  /** The rewards on the way here. */
  earned: number;
}

interface Layer extends Ply {
  depth: number;
  discount: number;
  candidates: Candidates;
  /** The most that was earned on the way to each state that has been expanded. */
  expanded: Map<number, number>;
}

export interface Line {
  placements: Placement[];
  /** What the line earns, and the worth of the state that it ends in. */
  value: number;
  end: State;
}

/**
 * A beam search that widens for as long as it is let. Each pass goes down through the depths and expands the best few
 * candidates left at each, so there is always an answer, no work is done twice, and nothing depends on a clock.
 */
export class Search {
  /** The states that have been evaluated since `start`. */
  nodes = 0;
  private readonly placements: Placements;
  private readonly rewards: Rewards;
  private readonly features = new Features();
  private readonly list = placementList();
  private readonly scratch = new State();
  /** Kept from search to search, for their memory. */
  private readonly heaps: Candidates[] = [];
  private layers: Layer[] = [];
  private parents: Node[] = [];
  private passes = 0;
  private nextDepth = 1;

  constructor(
    { rotation, spins }: SearchRules,
    aim: Aim,
    private readonly weights: Weights,
  ) {
    this.placements = new Placements(rotation, spins);
    this.rewards = new Rewards(aim);
  }

  /** `allows` limits the first placement. */
  start(state: State, plies: readonly Ply[], allows?: (placement: Placement) => boolean): this {
    let discount = 1 / PATIENCE;
    this.layers = plies.map(({ next, tWait }, depth) => {
      const candidates = this.heaps[depth] ?? new Candidates();
      this.heaps[depth] = candidates;
      candidates.size = 0;
      discount *= PATIENCE;
      return { next, tWait, depth, discount, candidates, expanded: new Map() };
    });
    this.parents = [];
    this.nodes = this.passes = 0;
    this.nextDepth = 1;
    this.expand({ state, parent: null, placement: 0, earned: 0 }, this.layers[0] as Layer, allows);
    return this;
  }

  /** Whether every line has been looked at. */
  get isExhausted(): boolean {
    return this.layers.slice(0, -1).every(({ candidates }) => candidates.size === 0);
  }

  /** Goes on until `nodes` states in all have been evaluated, and for one pass at least. */
  think(nodes: number): this {
    while ((this.nodes < nodes || this.passes === 0) && !this.isExhausted) {
      for (let depth = 1; depth < this.layers.length; depth++) this.step();
    }
    return this;
  }

  /** One depth of a pass, for a caller that must be able to stop within a fraction of a millisecond. */
  step(): void {
    this.deepen(this.nextDepth, Math.min(WIDEST_PASS, 1 + (this.passes >> 1)));
    if (++this.nextDepth < this.layers.length) return;
    this.nextDepth = 1;
    this.passes++;
  }

  /** The best line, or null when every placement loses at once. */
  best(): Line | null {
    const layer = this.layers.at(-1) as Layer;
    const { size, best, bestValue } = layer.candidates;
    return size > 0 ? lineTo(this.nodeOf(best, layer), bestValue) : this.longestStand();
  }

  /** Removes the best line, so that the next best takes its place. */
  dropBest(): void {
    const { candidates } = this.layers.at(-1) as Layer;
    if (candidates.size > 1) candidates.pop();
  }

  /** When no line outlasts the previews: the one that goes furthest. */
  private longestStand(): Line | null {
    const lines = this.parents.slice(1).map((node) => lineTo(node, -DEFEAT_COST));
    return lines.reduce<Line | null>((a, b) => (a && a.placements.length >= b.placements.length ? a : b), null);
  }

  private deepen(depth: number, width: number): void {
    const above = this.layers[depth - 1] as Layer;
    for (let left = width; left > 0 && above.candidates.size > 0; ) {
      const node = this.nodeOf(above.candidates.pop(), above);
      const key = node.state.key();
      // A transposition: another order of the same placements has been here, and earned as much.
      if ((above.expanded.get(key) ?? Number.NEGATIVE_INFINITY) >= node.earned) continue;
      above.expanded.set(key, node.earned);
      this.expand(node, this.layers[depth] as Layer);
      left--;
    }
  }

  private nodeOf(candidate: Candidate, { next, depth, discount }: Layer): Node {
    const parent = this.parents[parentIn(candidate)] as Node;
    const placement = placementIn(candidate);
    const state = new State().follow(parent.state, placement, next, depth, this.rewards);
    return { state, parent, placement, earned: parent.earned + discount * state.reward };
  }

  private expand(node: Node, layer: Layer, allows?: (placement: Placement) => boolean): void {
    this.parents.push(node);
    this.evaluateEach(node, layer.next, layer, allows);
    if (node.state.spare !== layer.next) this.evaluateEach(node, node.state.spare, layer, allows);
  }

  private evaluateEach(node: Node, piece: PieceId, layer: Layer, allows?: (placement: Placement) => boolean): void {
    if (piece === UNSEEN) return;
    const { list, scratch, features, weights, rewards } = this;
    const { next, tWait, depth, discount, candidates } = layer;
    const parent = this.parents.length - 1;
    const count = this.placements.list(node.state.board, piece, list);
    for (let index = 0; index < count; index++) {
      const placement = list[index] ?? 0;
      if (bottomOf(placement) >= HEIGHT || (allows && !allows(placement))) continue;
      scratch.follow(node.state, placement, next, depth, rewards);
      const worth = scratch.reward + PATIENCE * features.describe(scratch, tWait).valueBy(weights);
      candidates.push(candidateOf(parent, placement), node.earned + discount * worth);
      this.nodes++;
    }
  }
}

function lineTo(end: Node, value: number): Line {
  const placements: Placement[] = [];
  for (let node = end; node.parent; node = node.parent) placements.unshift(node.placement);
  return { placements, value, end: end.state };
}
