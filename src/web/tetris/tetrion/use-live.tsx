import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ShownGame } from '../../../tetris/shown-game.ts';
import { useLatest } from '../../use-latest.ts';
import type { Scene } from './scene.ts';

type Read<Value> = (game: ShownGame) => Value;

const UNREAD = Symbol();

/** Reads the game at each frame, and calls `write` at first and on a change. No component is drawn again for it. */
export function useWatch<Value>(
  scene: Scene,
  stage: keyof Scene['watchers'],
  read: Read<Value>,
  write: (value: Value) => void,
): void {
  const latest = useLatest({ read, write });
  useLayoutEffect(() => {
    let last: unknown = UNREAD;
    function watch() {
      const value = latest.current.read(scene.game);
      if (value === last) return;
      last = value;
      latest.current.write(value);
    }
    watch();
    scene.watchers[stage].add(watch);
    return () => scene.watchers[stage].delete(watch);
  }, [scene]);
}

/** For a component that is drawn again when something in the game changes, which should be seldom. */
export function useLive<Value>(scene: Scene, read: Read<Value>): ReadonlySignal<Value> {
  const live = useSignal(read(scene.game));
  useWatch(scene, 'picture', read, (value) => (live.value = value));
  return live;
}

interface LiveTextProps<Value> {
  scene: Scene;
  read: Read<Value>;
  format?(value: Value): string;
  stage?: keyof Scene['watchers'];
}

export function LiveText<Value>({ scene, read, format, stage = 'gauges' }: LiveTextProps<Value>) {
  const span = useRef<HTMLSpanElement>(null);
  useWatch(scene, stage, read, (value) => {
    const text = span.current?.firstChild ?? span.current?.appendChild(new Text());
    if (text) text.nodeValue = format ? format(value) : `${value ?? ''}`;
  });
  return <span ref={span} />;
}
