import './settings.css';
import { settingsMessages } from '../../../messages/tetris-settings.ts';
import { Page } from '../../components/page.tsx';
import { inLanguage } from '../../language.ts';
import { playSound } from '../sound/speaker.ts';
import { KeyBindings } from './key-bindings.tsx';
import { OptionField, type OptionName } from './option-field.tsx';
import { OPTION_GROUPS, type OptionGroup, readPreferences } from './preferences.ts';
import { preferences } from './stored.ts';

function Group({ group, onChange }: { group: OptionGroup; onChange?: () => void }) {
  const text = inLanguage(settingsMessages);
  const names = Object.keys(OPTION_GROUPS[group]).filter((name): name is OptionName => name in text.options);
  return (
    <section class="panel options" onChange={onChange}>
      <h2>{text.groups[group]}</h2>
      {names.map((name) => (
        <OptionField key={name} group={group} name={name} />
      ))}
    </section>
  );
}

export function SettingsScreen() {
  const text = inLanguage(settingsMessages);
  function reset() {
    if (confirm(text.confirmReset)) preferences.value = readPreferences(null);
  }
  const actions = (
    <>
      <button type="button" onClick={reset}>
        {text.reset}
      </button>
      <a class="button primary" href="/tetris">
        {text.done}
      </a>
    </>
  );
  return (
    <Page title={text.settings} actions={actions}>
      <p class="muted">{text.saved}</p>
      <div class="columns">
        <div class="stack">
          <Group group="handling" />
          <section class="panel options">
            <h2>{text.groups.keys}</h2>
            <KeyBindings />
          </section>
        </div>
        <div class="stack">
          <Group group="display" onChange={() => playSound('lineClear')} />
          <Group group="rules" />
        </div>
      </div>
    </Page>
  );
}
