import { type Action, actionOf, type Bindings } from './actions.ts';
import type { Controls } from './controls.ts';

/** Ctrl+R stays the browser's, unless the player has made Ctrl a game key. */
function isShortcut(event: KeyboardEvent, bindings: Bindings): boolean {
  const unbound = (modifier: string) =>
    !actionOf(bindings, `${modifier}Left`) && !actionOf(bindings, `${modifier}Right`);
  return (
    (event.ctrlKey && unbound('Control')) || (event.altKey && unbound('Alt')) || (event.metaKey && unbound('Meta'))
  );
}

const isTyping = ({ target }: Event) =>
  target instanceof Element && target.matches('input:is([type=text], [type=number]), textarea, select');

/** Keys whose action `wants` turns down are left to the page, so that Space and the arrows still work its menus. */
export function listenToKeyboard(
  controls: Controls,
  bindings: () => Bindings,
  wants: (action: Action) => boolean,
  signal: AbortSignal,
): void {
  function keyDown(event: KeyboardEvent) {
    const action = actionOf(bindings(), event.code);
    if (!action || !wants(action) || isShortcut(event, bindings()) || isTyping(event)) return;
    event.preventDefault();
    if (!event.repeat) controls.press(event.code, action, event.timeStamp);
  }
  addEventListener('keydown', keyDown, { signal });
  addEventListener('keyup', (event) => controls.release(event.code, event.timeStamp), { signal });
}

/** The releases that happen elsewhere will never arrive. */
export function onFocusLost(lost: (time: number) => void, signal: AbortSignal): void {
  addEventListener('blur', (event) => lost(event.timeStamp), { signal });
  document.addEventListener('visibilitychange', (event) => document.hidden && lost(event.timeStamp), { signal });
}
