import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Setup } from '../../../tetris/replay.ts';
import type { Action } from '../input/actions.ts';
import { Controls } from '../input/controls.ts';
import { listenToKeyboard, onFocusLost } from '../input/keyboard.ts';
import { preferences } from '../settings/stored.ts';
import { wakeSpeaker } from '../sound/speaker.ts';
import { Scene } from '../tetrion/scene.ts';
import { useFrames } from '../use-frames.ts';
import { Round } from './round.ts';

function stage(setup: Setup, retry: () => void) {
  const round = new Round(setup, performance.now());
  const scene = new Scene(() => round.live.game);
  round.live.listener = scene.listener;
  const controls = new Controls({
    press(action, time) {
      if (action === 'retry') retry();
      else if (action !== 'pause') round.press(action, time);
      else if (round.phase.value === 'paused') round.resume(time);
      else round.pause(time);
    },
    release(action, time) {
      if (action !== 'retry' && action !== 'pause') round.release(action, time);
    },
  });
  return { round, scene, controls };
}

/** Joins a round to the screen, the speaker and the keyboard. */
export function useRound(setup: Setup, retry: () => void) {
  const staged = useMemo(() => stage(setup, retry), []);
  const { round, scene, controls } = staged;

  useLayoutEffect(() => {
    const listening = new AbortController();
    const inMenu = () => round.phase.value === 'paused' || round.phase.value === 'over';
    const wants = (action: Action) => !inMenu() || action === 'pause' || action === 'retry';
    listenToKeyboard(controls, () => preferences.value.keys, wants, listening.signal);
    onFocusLost((time) => {
      controls.releaseAll(time);
      round.pause(time);
    }, listening.signal);
    wakeSpeaker();
    return () => listening.abort();
  }, []);

  useFrames((time) => {
    round.tick(time);
    const phase = round.phase.value;
    // The count after a pause shows the stack again: a player needs it to pick the game back up.
    scene.concealed.value = phase === 'paused';
    if (phase !== 'over') scene.show(time);
  });
  return staged;
}
