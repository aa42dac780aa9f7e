import { useLayoutEffect, useState } from 'preact/hooks';
import { settingsMessages } from '../../../messages/tetris-settings.ts';
import { inLanguage } from '../../language.ts';
import { ACTIONS, type Action, actionOf, keyLabel, withBinding } from '../input/actions.ts';
import { changePreferences, preferences } from './stored.ts';

export function KeyBindings() {
  const text = inLanguage(settingsMessages);
  const { keys } = preferences.value;
  const [listeningFor, setListeningFor] = useState<Action>();
  const [notice, setNotice] = useState('');

  useLayoutEffect(() => {
    if (!listeningFor) return;
    function capture(event: KeyboardEvent) {
      // Tab always moves on, so the keyboard is never trapped here.
      if (event.code === 'Tab' || event.repeat || !event.code) return;
      event.preventDefault();
      event.stopPropagation();
      setListeningFor(undefined);
      if (event.code === 'Escape' && listeningFor !== 'pause') return;
      const previous = actionOf(keys, event.code);
      setNotice(
        previous && previous !== listeningFor ? text.keyMoved(keyLabel(event.code), text.actions[previous]) : '',
      );
      changePreferences('keys', withBinding(keys, listeningFor, event.code));
    }
    addEventListener('keydown', capture, true);
    return () => removeEventListener('keydown', capture, true);
  }, [listeningFor, keys, text]);

  return (
    <>
      {ACTIONS.map((action) => (
        <div key={action} class="option">
          <span>{text.actions[action]}</span>
          <div class="row bindings">
            {keys[action].length === 0 && <span class="error small">{text.noKey}</span>}
            {keys[action].map((code) => (
              <button
                key={code}
                type="button"
                class="compact binding"
                aria-label={text.removeKey(keyLabel(code), text.actions[action])}
                onClick={() => changePreferences('keys', withBinding(keys, undefined, code))}
              >
                {keyLabel(code)}
              </button>
            ))}
            <button
              type="button"
              class="compact"
              aria-label={text.addKey(text.actions[action])}
              aria-pressed={listeningFor === action}
              onClick={() => setListeningFor(listeningFor === action ? undefined : action)}
              onBlur={() => setListeningFor(undefined)}
            >
              {listeningFor === action ? text.pressKey : '+'}
            </button>
          </div>
        </div>
      ))}
      <p class="muted small" role="status">
        {notice}
      </p>
    </>
  );
}
