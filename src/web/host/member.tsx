import { useState } from 'preact/hooks';
import { MAX_RECOVERY_DAYS, type StatusChange } from '../../api/hosting.ts';
import type { GameCounts, MemberView } from '../../api/views/hosting.ts';
import { formatMinute } from '../../messages/format.ts';
import { visitsOf } from '../../messages/hosting.ts';
import { call } from '../api.ts';
import { ActionButton } from '../components/action-button.tsx';
import { CopyBox } from '../components/copy-box.tsx';
import { QrCode } from '../components/qr-code.tsx';
import { ErrorLine, Loaded } from '../components/states.tsx';
import { inLanguage } from '../language.ts';
import { useAction, useLoading } from '../use-request.ts';
import { useRouteOnAnswer } from '../use-route-on-answer.ts';
import { Panel, TextForm } from './controls.tsx';
import { Marks } from './members.tsx';
import { Merge } from './merge.tsx';

type Props = { member: MemberView & { games: GameCounts } };

function Summary({ member }: Props) {
  const [text, common] = [inLanguage('host/members'), inLanguage('host/common')];
  return (
    <section class="panel stack">
      <div class="row">
        <h2 class="name">{member.name}</h2>
        <Marks member={member} />
      </div>
      <dl class="host-figures">
        {[
          [text.joined, formatMinute(member.joinedAt)],
          ...visitsOf(member).map(({ door, at }) => [text.lastBy(common.doors[door]), formatMinute(at)]),
          [text.played, text.games(member.games)],
        ].map(([term, value]) => (
          <div key={term}>
            <dt class="muted small">{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <TextForm
        label={text.name}
        value={member.name}
        request={(name) => call('PUT /host/members/:id/name', { params: { id: member.id }, body: { name } })}
      />
    </section>
  );
}

function Recovery({ member: { id, name } }: Props) {
  const text = inLanguage('host/members').recovery;
  const [days, setDays] = useState(1);
  const [made, setMade] = useState<{ url: string; days: number }>();
  const { error, run } = useAction();
  const make = () =>
    run(
      () => call('POST /host/members/:id/links', { params: { id }, body: { days } }),
      ({ url }) => setMade({ url, days }),
    );
  return (
    <Panel title={text.title} help={text.help(name)}>
      <div class="row">
        <select
          aria-label={text.lifetime}
          value={days}
          onChange={(event) => setDays(Number(event.currentTarget.value))}
        >
          {[1, 3, MAX_RECOVERY_DAYS].map((days) => (
            <option key={days} value={days}>
              {text.lasts(days)}
            </option>
          ))}
        </select>
        <button type="button" onClick={make}>
          {text.make}
        </button>
      </div>
      <ErrorLine error={error} />
      {made && (
        <>
          <p role="status">{text.made(name, made.days)}</p>
          <CopyBox label={text.link} value={made.url} />
          <div class="host-qr">
            <QrCode value={made.url} label={text.qrCode} />
          </div>
        </>
      )}
    </Panel>
  );
}

/** In pairs that undo each other, so that a button keeps its place and the focus. */
function changesFor({ role, state }: MemberView): [place: string, StatusChange | false][] {
  return [
    ['role', role === 'host' ? 'demote' : state === 'active' && 'promote'],
    ['state', state === 'active' ? 'suspend' : 'restore'],
    ['retire', state !== 'retired' && 'retire'],
  ];
}

function Access({ member }: Props) {
  const text = inLanguage('host/members');
  const route = useRouteOnAnswer();
  const params = { id: member.id };
  return (
    <Panel title={text.access}>
      <ul class="host-list">
        {changesFor(member).map(([place, change]) => {
          if (!change) return null;
          const words = text.changes[change];
          const help = words.help(member.name);
          return (
            <li key={place}>
              <p class="grow muted">{help}</p>
              <ActionButton
                label={words.label}
                ask={'question' in words ? { question: words.question(member.name), warning: help } : undefined}
                danger={change === 'suspend' || change === 'retire'}
                request={() => call('POST /host/members/:id/status', { params, body: { change } })}
              />
            </li>
          );
        })}
        <li>
          <p class="grow muted">{text.deleting.help(member.name)}</p>
          <ActionButton
            label={text.deleting.label}
            ask={text.deleting.ask(member.name, text.games(member.games))}
            danger
            request={() => call('DELETE /host/members/:id', { params })}
            onDone={() => route('/host/members', true)}
          />
        </li>
      </ul>
    </Panel>
  );
}

export function Member({ id }: { id: string }) {
  return (
    <>
      <a class="muted" href="/host/members">
        ← {inLanguage('host/members').all}
      </a>
      <Loaded from={useLoading(id, () => call('GET /host/members/:id', { params: { id } }))}>
        {(member) => (
          <>
            <Summary member={member} />
            {member.state === 'active' && <Recovery member={member} />}
            <Merge member={member} />
            <Access member={member} />
          </>
        )}
      </Loaded>
    </>
  );
}
