import { type Signal, signal } from '@preact/signals';
import { loadJson, saveJson } from './storage.ts';

/** A value that outlasts the page and is shared between tabs. `read` must make a sound value of whatever was stored. */
export function remembered<Value>(key: string, read: (stored: unknown) => Value): Signal<Value> {
  let stored = read(loadJson(key));
  const current = signal(stored);
  current.subscribe((value) => {
    if (value !== stored) saveJson(key, value);
    stored = value;
  });
  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    stored = read(loadJson(key));
    current.value = stored;
  });
  return current;
}
