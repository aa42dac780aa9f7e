export const SOUNDS = ['move', 'rotate', 'wall', 'land', 'lock', 'lineClear', 'gameOver'] as const;
export type Sound = (typeof SOUNDS)[number];

/** One oscillator that glides from `hertz` to `to` while it fades. Times are in seconds. */
interface Note {
  wave: OscillatorType;
  hertz: number;
  to?: number;
  at?: number;
  length: number;
  gain: number;
}

const semitonesAbove = (hertz: number, semitones: number) => hertz * 2 ** (semitones / 12);

function arpeggio(root: number, semitones: number[], step: number, note: Omit<Note, 'hertz'>): Note[] {
  return semitones.map((above, index) => ({ ...note, hertz: semitonesAbove(root, above), at: index * step }));
}

const NOTES: Record<Sound, (lines: number) => Note[]> = {
  move: () => [{ wave: 'square', hertz: 620, length: 0.025, gain: 0.07 }],
  rotate: () => [{ wave: 'triangle', hertz: 520, to: 940, length: 0.06, gain: 0.25 }],
  wall: () => [{ wave: 'square', hertz: 170, to: 130, length: 0.05, gain: 0.12 }],
  land: () => [{ wave: 'sine', hertz: 280, to: 190, length: 0.07, gain: 0.35 }],
  lock: () => [
    { wave: 'sine', hertz: 170, to: 50, length: 0.13, gain: 0.55 },
    { wave: 'square', hertz: 1300, to: 300, length: 0.02, gain: 0.08 },
  ],
  lineClear: (lines) =>
    arpeggio(523.25, [0, 4, 7, 12, 16].slice(0, lines + 1), 0.045, { wave: 'triangle', length: 0.24, gain: 0.28 }),
  gameOver: () => arpeggio(392, [0, -3, -6, -9, -17], 0.13, { wave: 'sawtooth', length: 0.35, gain: 0.14 }),
};

export const secondsOf = (sound: Sound, lines: number): number =>
  Math.max(...NOTES[sound](lines).map(({ at = 0, length }) => at + length));

/** Plays a sound into `output`, starting now. */
export function synthesise(sound: Sound, output: AudioNode, lines = 2): void {
  const { context } = output;
  for (const { wave, hertz, to = hertz, at = 0, length, gain } of NOTES[sound](lines)) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + length);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.003)
      .exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
