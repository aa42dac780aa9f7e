import { Playback } from '../../../../tetris/playback.ts';
import type { Replay } from '../../../../tetris/replay.ts';
import { Projector } from '../../viewer/projector.ts';

/** Further than a frame can go at any speed. */
const JUMP_MS = 1000;

/** A round is ten minutes at most, so it is surveyed in one go. */
function projectorOf(replay: Replay): Projector {
  const playback = new Playback(replay);
  Array.from(playback.survey());
  return new Projector(playback);
}

/** A round's replays on one clock. The longest leads, and is the one to hand to the controls. */
export class SideBySide {
  readonly projectors: Projector[];
  readonly leader: Projector;

  constructor(replays: readonly Replay[]) {
    this.projectors = replays.map(projectorOf);
    this.leader = this.projectors.reduce((best, next) =>
      next.playback.durationMs > best.playback.durationMs ? next : best,
    );
  }

  tick(time: number): void {
    this.leader.tick(time);
    const ms = Math.floor(this.leader.ms.value);
    for (const projector of this.projectors) {
      if (projector === this.leader) continue;
      const step = ms - projector.ms.value;
      projector.scene.muted = true;
      if (step < 0 || step > JUMP_MS) projector.seek(ms);
      else projector.playback.advanceTo(ms);
      projector.ms.value = ms;
      projector.scene.show(time);
    }
  }
}
