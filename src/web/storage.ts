/** Runs `work` on the browser's storage. Undefined when that is blocked or full, or holds something unreadable. */
export function inStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export const loadJson = (key: string): unknown => inStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null'));

/** Whether it was stored. */
export const saveJson = (key: string, value: unknown): boolean =>
  inStorage((storage) => storage.setItem(key, JSON.stringify(value)) ?? true) ?? false;
