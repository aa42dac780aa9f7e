import { useState } from 'preact/hooks';
import type { SessionView } from '../../api/players.ts';
import { call } from '../api.ts';
import { Page } from '../components/page.tsx';
import { ErrorLine, Loaded } from '../components/states.tsx';
import { useToken } from '../entrance/use-token.ts';
import { inLanguage } from '../language.ts';
import { refreshSession, session } from '../session.ts';
import { useAction, useLoading } from '../use-request.ts';
import { useRouteOnAnswer } from '../use-route-on-answer.ts';

function Claim({ token, view: { player, systemPlayer } }: { token: string; view: SessionView }) {
  const [text, players] = [inLanguage('host/page').first, inLanguage('players')];
  const route = useRouteOnAnswer();
  const [name, setName] = useState('');
  const { error, run } = useAction();
  async function enter() {
    await refreshSession();
    route('/host', true);
  }
  function submit(event: Event) {
    event.preventDefault();
    void run(() => call('POST /host/first', { body: { token, name } }), enter);
  }
  return (
    <form class="panel stack" onSubmit={submit}>
      <p>{text.about}</p>
      {!player && (
        <label class="stack host-field">
          {players.pickName}
          <input
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            placeholder={players.namePlaceholder}
            autocomplete="nickname"
            required
          />
        </label>
      )}
      <div class="row">
        <button type="submit" class="primary">
          {player ? text.becomeAs(player.name) : text.become}
        </button>
        {systemPlayer && (
          <button type="button" onClick={() => run(() => call('POST /session/system'), refreshSession)}>
            {players.continueAs(systemPlayer)}
          </button>
        )}
      </div>
      <ErrorLine error={error} />
      {!player && <p class="muted small">{text.alreadyMember}</p>}
    </form>
  );
}

/** Where the link that the server prints leads. It takes a press to use it up. */
export function FirstHost() {
  const token = useToken();
  const preview = useLoading(token, () => call('POST /host/first/preview', { body: { token } }), { fixed: true });
  return (
    <Page title={inLanguage('host/page').first.title} narrow>
      <Loaded from={preview}>
        {() => (
          <Loaded from={{ response: session.value, reload: refreshSession }}>
            {(view) => <Claim token={token} view={view} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
