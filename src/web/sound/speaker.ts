import { SAMPLE_RATE, type Samples } from './samples.ts';
import type { Sound } from './sounds.ts';

/** A slide to the wall is many shifts at one instant, and should be one click. */
const MIN_GAP_MS = 25;
/** Enough for the keys of one piece and its lock. */
const SPARE_SOURCES = 8;

/** Made once, in a worker, so that playing a sound is only starting it. */
const recordings = new Map<Sound, { buffer: AudioBuffer; playedAt: number }>();
let speaker: AudioContext | undefined;
/** Asking the context waits for the audio thread, which is too slow for every key. */
let isRunning = false;
let recorded: Promise<void> | undefined;

export function bufferOf(samples: Samples): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function openSpeaker(): AudioContext {
  const worker = new Worker(new URL('./sounds-worker.ts', import.meta.url), { type: 'module' });
  recorded = new Promise((done) => {
    worker.onmessage = ({ data }: MessageEvent<[Sound, Samples] | null>) =>
      data ? recordings.set(data[0], { buffer: bufferOf(data[1]), playedAt: -MIN_GAP_MS }) : done();
  });
  const context = new AudioContext({ latencyHint: 'interactive' });
  context.onstatechange = () => noteState(context);
  noteState(context);
  return context;
}

function noteState({ state }: AudioContext): void {
  // Besides `suspended`, iOS has `interrupted`, after a call.
  isRunning = state === 'running';
  // Some browsers resume only inside one of these events.
  for (const gesture of ['pointerup', 'keydown'])
    (isRunning ? removeEventListener : addEventListener)(gesture, wakeSpeaker, true);
}

/** Opening the audio device takes a while, so a screen does it before play begins. */
export function wakeSpeaker(): AudioContext {
  speaker ??= openSpeaker();
  // While a call lasts it refuses, and the next wake asks again.
  if (!isRunning) speaker.resume().catch(() => {});
  return speaker;
}

/** For a page that may have made no sound yet. A browser keeps it shut until the page has been touched. */
export async function speakerReady(): Promise<void> {
  await Promise.all([wakeSpeaker().resume(), recorded]).catch(() => {});
  noteState(wakeSpeaker());
}

/** A way to the speaker with a volume of its own, from 0 to 100. */
export class Channel {
  private gain: GainNode | undefined;
  private volume = 0;
  private readonly spare: AudioBufferSourceNode[] = [];

  setVolume(volume: number): void {
    this.volume = volume;
    // Squared, because loudness is heard on a curve.
    if (this.gain) this.gain.gain.value = (volume / 100) ** 2;
  }

  /** Making a source takes longer than starting one, so a quiet frame can do it for a later key. */
  prepare(): void {
    if (isRunning && this.volume > 0 && this.spare.length < SPARE_SOURCES) this.spare.push(this.newSource());
  }

  /** Joined to the speaker, and not yet started. */
  sourceOf(buffer: AudioBuffer): AudioBufferSourceNode {
    const source = this.spare.pop() ?? this.newSource();
    source.buffer = buffer;
    return source;
  }

  private newSource(): AudioBufferSourceNode {
    const context = speaker ?? wakeSpeaker();
    if (!this.gain) {
      this.gain = context.createGain();
      this.gain.connect(context.destination);
      this.setVolume(this.volume);
    }
    const source = context.createBufferSource();
    source.connect(this.gain);
    return source;
  }

  play(sound: Sound, semitones = 0, afterMs = 0): void {
    if (this.volume === 0) return;
    const recording = recordings.get(sound);
    const time = performance.now() + afterMs;
    const context = wakeSpeaker();
    // Sounds given to a suspended context would all burst out when it resumes.
    if (!recording || !isRunning || Math.abs(time - recording.playedAt) < MIN_GAP_MS) return;
    recording.playedAt = time;
    const source = this.sourceOf(recording.buffer);
    if (semitones) source.detune.value = 100 * semitones;
    source.start(afterMs && context.currentTime + afterMs / 1000);
  }
}
