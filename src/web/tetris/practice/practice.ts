import { computed, signal } from '@preact/signals';
import { Game } from '../../../tetris/game.ts';
import type { Handling } from '../../../tetris/options.ts';
import { type Position, positionOf } from '../../../tetris/position.ts';
import type { Scorecard } from '../../../tetris/scorecard.ts';
import type { FinesseFault } from '../../../tetris/technique.ts';
import { Round } from '../play/round.ts';

const MAX_STEPS = 1000;

interface Step {
  position: Position;
  /** So that an undo brings back the score, the combo and the back-to-back too. */
  scorecard?: Scorecard;
}

/** A round with a past: every placement and every edit is a step that can be undone. */
export class Practice {
  readonly round: Round;
  readonly gravity = signal(false);
  /** While it is on, a placement that wastes keys is taken back. */
  readonly drill = signal(false);
  readonly fault = signal<FinesseFault | null>(null);
  private readonly steps;
  private readonly index = signal(0);
  readonly canUndo = computed(() => this.index.value > 0);
  readonly canRedo = computed(() => this.index.value < this.steps.value.length - 1);

  constructor(
    readonly start: Position,
    private readonly handling: Handling,
    private readonly clock: () => number,
  ) {
    this.steps = signal<Step[]>([{ position: start }]);
    this.round = new Round(this.game().setup, clock(), 0);
    this.round.live.listeners.push({ locked: () => this.locked(this.round.live.game) });
  }

  /** As it stood when the piece in play appeared. */
  get position(): Position {
    return this.step.position;
  }

  /** From the first step to the present one. */
  get positions(): Position[] {
    return this.steps.value.slice(0, this.index.value + 1).map(({ position }) => position);
  }

  undo(): void {
    if (this.canUndo.value) this.index.value--;
    this.restart();
  }

  redo(): void {
    if (this.canRedo.value) this.index.value++;
    this.restart();
  }

  /** With `amend`, the change joins the last step, as the cells of one brush stroke do. */
  edit(changes: Partial<Position>, amend = false): void {
    const step = { ...this.step, position: { ...this.position, ...changes } };
    if (amend) this.index.value--;
    this.push(step);
    this.restart();
  }

  /** Starts afresh from a position. That can be undone too. */
  open(position: Position): void {
    this.push({ position });
    this.restart();
  }

  setGravity(on: boolean): void {
    this.gravity.value = on;
    this.restart();
  }

  private get step(): Step {
    return this.steps.value[this.index.value] ?? { position: this.start };
  }

  private push(step: Step): void {
    this.steps.value = [...this.steps.value.slice(0, this.index.value + 1), step].slice(-MAX_STEPS);
    this.index.value = this.steps.value.length - 1;
  }

  private game(): Game {
    const { position, scorecard } = this.step;
    const rules = { ...position.rules, gravity: this.gravity.value };
    const game = new Game({ ...position, mode: 'practice', rules, handling: this.handling });
    Object.assign(game.scorecard, scorecard);
    return game;
  }

  private restart(): void {
    this.round.restart(this.game(), this.clock());
  }

  private locked(game: Game): void {
    // A diagram may have full rows. As in fumen, they stay until the next lock.
    for (const y of game.field.fullRows(0, game.field.stackHeight)) game.field.removeRow(y);
    this.fault.value = this.drill.value ? game.technique.lastFault : null;
    // Not from inside the lock that is still being played.
    if (this.fault.value) queueMicrotask(() => this.restart());
    else this.push({ position: positionOf(game), scorecard: game.scorecard.clone() });
  }
}
