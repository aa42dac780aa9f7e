/** A client sends 20 reports a second, and after a stall in the network they all arrive at once. */
const A_SECOND = 50;
const AT_ONCE = 300;

/** How much more a connection may send: a token bucket. */
export class Allowance {
  private left = AT_ONCE;

  constructor(private time: number) {}

  /** False when it has run out. */
  spend(cost: number, time: number): boolean {
    this.left = Math.min(AT_ONCE, this.left + ((time - this.time) * A_SECOND) / 1000) - cost;
    this.time = time;
    return this.left >= 0;
  }
}
