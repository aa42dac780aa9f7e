import { useState } from 'preact/hooks';
import type { Rules } from '../../../baseball/rules.ts';
import { baseballMessages } from '../../../messages/baseball.ts';
import { baseballComputerMessages } from '../../../messages/baseball-computer.ts';
import { useFocus } from '../../components/use-focus.ts';
import { inLanguage } from '../../language.ts';
import { chosenRules, RulesPicker } from '../rules-picker.tsx';
import { Screen } from '../screen.tsx';
import { Duel } from './duel.tsx';

function Setup({ onReady }: { onReady(rules: Rules): void }) {
  const text = inLanguage(baseballComputerMessages);
  const rules = { ...chosenRules(), limit: null };
  return (
    <div class="columns">
      <section class="panel stack">
        <p>{text.think(inLanguage(baseballMessages).rules(rules))}</p>
        <RulesPicker withLimit={false} />
        <button ref={useFocus<HTMLButtonElement>()} type="button" class="primary" onClick={() => onReady(rules)}>
          {text.ready}
        </button>
      </section>
    </div>
  );
}

export function ComputerScreen() {
  const [rules, setRules] = useState<Rules>();
  return (
    <Screen title={inLanguage(baseballComputerMessages).title}>
      {rules ? <Duel rules={rules} onQuit={() => setRules(undefined)} /> : <Setup onReady={setRules} />}
    </Screen>
  );
}
