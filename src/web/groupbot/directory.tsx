import type { DirectoryView } from '../../api/groupbot.ts';
import type { Friend } from '../../friends/friend.ts';
import { directoryMessages } from '../../messages/directory.ts';
import { groupbotMessages } from '../../messages/groupbot.ts';
import { Empty, Loaded } from '../components/states.tsx';
import { inLanguage } from '../language.ts';
import type { Loading } from '../use-request.ts';

type Send = (command: string) => void;

function FriendTable({ friends, send }: { friends: Friend[]; send: Send }) {
  const text = inLanguage(directoryMessages);
  const { genders } = inLanguage(groupbotMessages);
  const remove = (name: string) => confirm(text.confirmRemoval(name)) && send(`${text.remove.toLowerCase()} "${name}"`);
  return (
    <table>
      <thead>
        <tr>
          <th>{text.name}</th>
          <th class="number">{text.age}</th>
          <th>{text.gender}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {friends.map(({ name, age, gender }) => (
          <tr key={name}>
            <td class="name">{name}</td>
            <td class="number">{age}</td>
            <td>{genders[gender]}</td>
            <td class="number">
              <button type="button" class="compact" aria-label={`${text.remove}: ${name}`} onClick={() => remove(name)}>
                {text.remove}
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Directory({ directory, send }: { directory: Loading<DirectoryView>; send: Send }) {
  const text = inLanguage(directoryMessages);
  const { response } = directory;
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>{text.directory}</h2>
        {response?.ok && <span class="muted">{`${response.value.friends.length} / ${response.value.limit}`}</span>}
      </div>
      <Loaded from={directory}>
        {({ friends }) =>
          friends.length > 0 ? (
            <FriendTable friends={friends} send={send} />
          ) : (
            <Empty>{inLanguage(groupbotMessages).directoryEmpty}</Empty>
          )
        }
      </Loaded>
    </section>
  );
}
