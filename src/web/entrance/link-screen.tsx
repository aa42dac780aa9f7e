import { useEffect, useState } from 'preact/hooks';
import type { KeptName, LinkChoice, PlayerView } from '../../api/players.ts';
import { call } from '../api.ts';
import { Page } from '../components/page.tsx';
import { ErrorLine, Loaded, Waiting } from '../components/states.tsx';
import { inLanguage } from '../language.ts';
import { player, refreshSession, session } from '../session.ts';
import { useAction, useLoading } from '../use-request.ts';
import { useRouteOnAnswer } from '../use-route-on-answer.ts';
import { useToken } from './use-token.ts';

/** It takes a press to use the link up, so a preview that runs scripts doesn't. */
function Redeem({ token, owner, onDead }: { token: string; owner: PlayerView; onDead(): void }) {
  const text = inLanguage('players');
  const route = useRouteOnAnswer();
  const { error, run } = useAction();
  const visitor = player.value;
  // Slack numbers a name that is taken, and then the plain one is most likely wanted.
  const [keepName, setKeepName] = useState<KeptName>(
    owner.name.replace(/ \d+$/, '').toLowerCase() === visitor?.name.toLowerCase() ? 'visitor' : 'owner',
  );
  useEffect(() => {
    if (error === 'dead-link') onDead();
  }, [error]);

  async function enter() {
    await refreshSession();
    route('/', true);
  }
  const redeem = (choice?: LinkChoice) =>
    run(() => call('POST /links/redeem', { body: { token, choice, keepName } }), enter);
  const isAnother = visitor && visitor.id !== owner.id;

  return (
    <section class="panel stack">
      <p>{text.linkSignsIn(owner.name)}</p>
      {isAnother && <p>{text.mergeQuestion(visitor.name, owner.name)}</p>}
      {isAnother && <p class="muted small">{text.mergeHelp(visitor.name, owner.name)}</p>}
      {isAnother && (
        <div class="row" role="radiogroup" aria-label={text.nameToKeep}>
          <span class="muted">{text.nameToKeep}</span>
          {(['visitor', 'owner'] as const).map((whose) => (
            <label key={whose} class="row">
              <input type="radio" name="kept-name" checked={keepName === whose} onChange={() => setKeepName(whose)} />
              <span class="name">{{ visitor, owner }[whose].name}</span>
            </label>
          ))}
        </div>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => redeem(isAnother ? 'merge' : undefined)}>
          {isAnother ? text.merge : text.continueAs(owner.name)}
        </button>
        {isAnother && (
          <button type="button" onClick={() => redeem('switch')}>
            {text.switchOnly}
          </button>
        )}
        <a class="button" href="/">
          {inLanguage('shell').cancel}
        </a>
      </div>
      <ErrorLine error={error} />
    </section>
  );
}

export function LinkScreen() {
  const token = useToken();
  const preview = useLoading(token, () => call('POST /links/preview', { body: { token } }));
  return (
    <Page title={inLanguage('players').signInLink} narrow>
      {session.value ? (
        <Loaded from={preview}>{(owner) => <Redeem token={token} owner={owner} onDead={preview.reload} />}</Loaded>
      ) : (
        <Waiting />
      )}
    </Page>
  );
}
