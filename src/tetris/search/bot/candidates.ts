import type { Placement } from '../placements/placement.ts';

/** A placement made from one of the states that the search has expanded, packed as `parent * PARENT + placement`. */
export type Candidate = number;
const PARENT = 2 ** 17;

export const candidateOf = (parent: number, placement: Placement): Candidate => parent * PARENT + placement;
export const parentIn = (candidate: Candidate): number => Math.floor(candidate / PARENT);
export const placementIn = (candidate: Candidate): Placement => candidate & (PARENT - 1);

/** The candidates of one depth, best first: a binary heap of value and candidate pairs, in one array. */
export class Candidates {
  size = 0;
  private pairs = new Float64Array(1024);

  get best(): Candidate {
    return this.pairs[1] ?? 0;
  }

  get bestValue(): number {
    return this.pairs[0] ?? 0;
  }

  push(candidate: Candidate, value: number): void {
    if (this.size * 2 === this.pairs.length) this.grow();
    const { pairs } = this;
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && (pairs[above * 2] ?? 0) < value; above = (at - 1) >> 1) {
      this.move(above, at);
      at = above;
    }
    pairs[at * 2] = value;
    pairs[at * 2 + 1] = candidate;
  }

  pop(): Candidate {
    const { pairs, best } = this;
    const last = --this.size;
    let at = 0;
    for (let below = 1; below < last; below = at * 2 + 1) {
      if (below + 1 < last && (pairs[below * 2 + 2] ?? 0) > (pairs[below * 2] ?? 0)) below++;
      if ((pairs[below * 2] ?? 0) <= (pairs[last * 2] ?? 0)) break;
      this.move(below, at);
      at = below;
    }
    this.move(last, at);
    return best;
  }

  private move(from: number, to: number): void {
    this.pairs[to * 2] = this.pairs[from * 2] ?? 0;
    this.pairs[to * 2 + 1] = this.pairs[from * 2 + 1] ?? 0;
  }

  private grow(): void {
    const larger = new Float64Array(this.pairs.length * 2);
    larger.set(this.pairs);
    this.pairs = larger;
  }
}
