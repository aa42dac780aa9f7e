import { preferences } from '../settings/stored.ts';
import { type Action, keyLabel } from './actions.ts';

/** The first key of an action, to stand beside the button that does the same. */
export function KeyHint({ action }: { action: Action }) {
  const [code] = preferences.value.keys[action];
  return code ? (
    <span class="key-hint" aria-hidden="true">
      <kbd>{keyLabel(code)}</kbd>
    </span>
  ) : null;
}
