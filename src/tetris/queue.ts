import { PIECES, type Piece } from './pieces.ts';
import { Random } from './random.ts';

/** The pieces to come: a set opening, then shuffled bags of all seven. */
export class Queue {
  private constructor(
    private readonly upcoming: Piece[],
    private readonly random: Random,
  ) {}

  static deal(seed: number, opening: string): Queue {
    return new Queue([...opening] as Piece[], new Random(seed));
  }

  clone(): Queue {
    return new Queue([...this.upcoming], this.random.clone());
  }

  /** What `deal` needs to go on as this queue would. */
  rest(): { seed: number; opening: string } {
    return { seed: this.random.seed, opening: this.upcoming.join('') };
  }

  peek(count: number): Piece[] {
    while (this.upcoming.length < count) this.addBag();
    return this.upcoming.slice(0, count);
  }

  take(): Piece {
    if (this.upcoming.length === 0) this.addBag();
    return this.upcoming.shift() as Piece;
  }

  private addBag(): void {
    const bag = [...PIECES];
    while (bag.length > 0) this.upcoming.push(...bag.splice(this.random.below(bag.length), 1));
  }
}
