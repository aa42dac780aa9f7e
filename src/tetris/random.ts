/**
 * A seeded generator in 32-bit integers alone, so that every JavaScript engine deals the same game: a Weyl sequence
 * through MurmurHash3's finaliser. Stored replays depend on its exact output.
 */
export class Random {
  constructor(private state: number) {}

  clone(): Random {
    return new Random(this.state);
  }

  /** The seed of a generator that goes on as this one would. */
  get seed(): number {
    return this.state >>> 0;
  }

  /** A whole number from 0 up to, and not including, `bound`. */
  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  }
}
