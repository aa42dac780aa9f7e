import { preferences } from '../settings/stored.ts';
import { type Flourish, type Sound, synthesise } from './sounds.ts';

/** A slide to the wall is many shifts at one instant, and should be one click. */
const MIN_GAP_MS = 25;

const lastPlayed = new Map<Sound, number>();
let speaker: { context: AudioContext; volume: GainNode } | undefined;

/** Opening the audio device takes a while, so a screen does it before play begins. */
export function wakeSpeaker() {
  if (!speaker) {
    const context = new AudioContext({ latencyHint: 'interactive' });
    speaker = { context, volume: new GainNode(context) };
    speaker.volume.connect(context.destination);
  }
  if (speaker.context.state === 'suspended') void speaker.context.resume();
  return speaker;
}

export function playSound(sound: Sound, flourish?: Flourish): void {
  const { volume } = preferences.peek().display;
  const now = performance.now();
  if (volume === 0 || now - (lastPlayed.get(sound) ?? -MIN_GAP_MS) < MIN_GAP_MS) return;
  lastPlayed.set(sound, now);
  const { context, volume: output } = wakeSpeaker();
  // Sounds given to a suspended context would all burst out when it resumes.
  if (context.state !== 'running') return;
  // Squared, because loudness is heard on a curve.
  output.gain.value = (volume / 100) ** 2;
  synthesise(sound, output, flourish);
}
