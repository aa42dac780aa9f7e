import { signal } from '@preact/signals';
import { allOf, type GameListener, type Lock } from '../../../tetris/events.ts';
import type { Counts } from '../../../tetris/figures.ts';
import type { ShownGame } from '../../../tetris/shown-game.ts';
import { playSound, prepareSound } from '../sound/play-sound.ts';
import { Effects } from './effects.ts';
import { Feedback } from './feedback.ts';
import { countSampler } from './sample-counts.ts';

/** After this many with no sound, the keys of a piece have probably all been pressed. */
const FRAMES_BETWEEN_KEYS = 3;

type Watcher = () => void;

export interface Callout extends Lock {
  level: number;
  levelledUp: boolean;
}

/** A game as it is seen and heard. Whatever changes in between, everything is drawn once, by `show`. */
export class Scene {
  readonly effects = new Effects();
  readonly listener: GameListener;
  /** What `show` calls. Add to them by `useWatch`. */
  readonly watchers = { picture: new Set<Watcher>(), gauges: new Set<Watcher>(), words: new Set<Watcher>() };
  /** While paused, so that a pause is no time to think. */
  readonly concealed = signal(false);

  /** As it was last shown, and when by the page's clock. */
  game: ShownGame;
  time = 0;
  /** What its figures are worked out from. */
  counts: Counts;
  callout: Callout | undefined;
  /** The last lock that brought the goal nearer. */
  lastSplit = { towardsGoal: 0, ms: 0 };
  /** For a field that isn't the player's own. */
  muted = false;
  /** The time that its pieces are counted over. */
  playedMs = (): number => this.game.ms;

  private readonly feedback: Feedback;
  private readonly sample = countSampler();
  private announcedLevel: number;
  private hasJustLocked = false;
  private gaugesWaited = false;
  private wordsWaited = false;
  private quietFrames = 0;

  constructor(private readonly current: () => ShownGame) {
    this.game = current();
    this.counts = this.sample(this.game, this.game.ms);
    this.announcedLevel = this.game.scorecard.level;
    this.feedback = new Feedback(current, this.effects, (sound, semitones) => {
      this.quietFrames = 0;
      if (!this.muted) playSound(sound, semitones);
    });
    this.listener = allOf([this.feedback, { locked: (lock) => this.locked(lock) }]);
  }

  show(time: number): void {
    this.game = this.current();
    this.time = time;
    for (const watch of this.watchers.picture) watch();
    // A lock changes the most, so it is spread over three frames: the picture, then motions and gauges, then words.
    this.gaugesWaited = this.hasJustLocked && !this.gaugesWaited;
    this.hasJustLocked = false;
    if (this.gaugesWaited) return;
    this.feedback.look();
    for (const watch of this.watchers.gauges) watch();
    this.wordsWaited = this.effects.startWaiting() && !this.wordsWaited;
    if (this.wordsWaited) return;
    this.counts = this.sample(this.game, this.playedMs());
    for (const watch of this.watchers.words) watch();
    if (++this.quietFrames <= FRAMES_BETWEEN_KEYS) return;
    this.effects.removeReplaced();
    if (!this.muted) prepareSound();
  }

  /** The game is now at another moment, so what was last announced no longer holds. */
  jumped(): void {
    this.effects.clear();
    this.feedback.look(false);
    this.callout = undefined;
    this.announcedLevel = this.current().scorecard.level;
  }

  private locked(lock: Lock): void {
    const { level, towardsGoal } = this.current().scorecard;
    this.hasJustLocked = true;
    if (towardsGoal !== this.lastSplit.towardsGoal) this.lastSplit = { towardsGoal, ms: lock.ms };
    if (lock.lines === 0 && lock.spin === 'none') return;
    this.callout = { ...lock, level, levelledUp: level > this.announcedLevel };
    this.announcedLevel = level;
  }
}
