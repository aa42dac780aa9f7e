import { type Signal, signal } from '@preact/signals';

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The value still holds until the page closes.
  }
}

/** A value that outlasts the page and is shared between tabs. `read` must make a sound value of whatever was stored. */
export function remembered<Value>(key: string, read: (stored: unknown) => Value): Signal<Value> {
  let stored = read(load(key));
  const current = signal(stored);
  current.subscribe((value) => {
    if (value !== stored) save(key, value);
    stored = value;
  });
  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    stored = read(load(key));
    current.value = stored;
  });
  return current;
}
