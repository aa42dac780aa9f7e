import type { Action } from './actions.ts';

/** `time` is when it happened, on the clock of `performance.now()`, however late it is handled. */
export interface ActionSink {
  press(action: Action, time: number): void;
  release(action: Action, time: number): void;
}

/** Joins every physical control. An action is held until the last control that pressed it lets go. */
export class Controls {
  private readonly down = new Map<string, Action>();

  constructor(private readonly sink: ActionSink) {}

  press(control: string, action: Action, time: number): void {
    // A release can get lost, as it does under macOS's Command key.
    this.release(control, time);
    this.down.set(control, action);
    this.sink.press(action, time);
  }

  release(control: string, time: number): void {
    const action = this.down.get(control);
    if (!action) return;
    this.down.delete(control);
    if (!this.held().includes(action)) this.sink.release(action, time);
  }

  held(): Action[] {
    return [...this.down.values()];
  }

  releaseAll(time: number): void {
    for (const control of [...this.down.keys()]) this.release(control, time);
  }
}
