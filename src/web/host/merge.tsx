import { useState } from 'preact/hooks';
import type { MemberView } from '../../api/views/hosting.ts';
import { call } from '../api.ts';
import { ActionButton } from '../components/action-button.tsx';
import { inLanguage } from '../language.ts';
import { useRouteOnAnswer } from '../use-route-on-answer.ts';
import { Panel } from './controls.tsx';
import { useMembers } from './members.tsx';

export function Merge({ member }: { member: MemberView }) {
  const text = inLanguage('host/members').merging;
  const route = useRouteOnAnswer();
  const { response } = useMembers();
  const [chosenId, setChosenId] = useState('');
  const [keptId, setKeptId] = useState(member.id);
  const others = response?.ok ? response.value.members.filter(({ id }) => id !== member.id) : [];
  const chosen = others.find(({ id }) => id === chosenId);
  const [kept, lost] = chosen?.id === keptId ? [chosen, member] : [member, chosen];
  function showSurvivor() {
    route(`/host/members/${kept.id}`, true);
    setChosenId('');
  }
  return (
    <Panel title={text.title} help={text.help}>
      <select aria-label={text.other} value={chosenId} onChange={(event) => setChosenId(event.currentTarget.value)}>
        <option value="">{text.choose}</option>
        {others
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
      {chosen && lost && (
        <>
          <fieldset class="row host-choices">
            <legend>{text.whichName}</legend>
            {[member, chosen].map(({ id, name }) => (
              <label key={id} class="name">
                <input type="radio" name="kept" checked={id === kept.id} onChange={() => setKeptId(id)} /> {name}
              </label>
            ))}
          </fieldset>
          <div class="row">
            <ActionButton
              label={text.merge}
              ask={text.ask(lost.name, kept.name)}
              danger
              request={() =>
                call('POST /host/members/:id/merge', { params: { id: kept.id }, body: { otherId: lost.id } })
              }
              onDone={showSurvivor}
            />
          </div>
        </>
      )}
    </Panel>
  );
}
