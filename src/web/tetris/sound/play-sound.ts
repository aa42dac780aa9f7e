import { useLayoutEffect } from 'preact/hooks';
import type { Sound } from '../../sound/sounds.ts';
import { Channel, speakerReady } from '../../sound/speaker.ts';
import { preferences } from '../settings/stored.ts';

const channel = new Channel();
preferences.subscribe(({ display }) => channel.setVolume(display.volume));

export const playSound = (sound: Sound, semitones?: number): void => channel.play(sound, semitones);

export const prepareSound = (): void => channel.prepare();

/** Later than this, a sound would no longer tell of anything. */
const LATEST_MS = 3000;

/** For a page that has had no game. */
export async function announce(sound: Sound): Promise<void> {
  const askedAt = performance.now();
  await speakerReady();
  if (performance.now() - askedAt < LATEST_MS) playSound(sound);
}

/** Heard when the component is first shown, and when `sound` becomes another. */
export function useSound(sound: Sound | false): void {
  useLayoutEffect(() => {
    if (sound) playSound(sound);
  }, [sound]);
}
