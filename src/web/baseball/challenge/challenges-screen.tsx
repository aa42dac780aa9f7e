import { useState } from 'preact/hooks';
import { keyOfRules } from '../../../baseball/rules.ts';
import { formatMinute } from '../../../messages/format.ts';
import { call } from '../../api.ts';
import { Empty, ErrorLine, Loaded } from '../../components/states.tsx';
import { inLanguage } from '../../language.ts';
import { useAction } from '../../use-request.ts';
import { useRouteOnAnswer } from '../../use-route-on-answer.ts';
import { Unfinished } from '../lobby/unfinished.tsx';
import { NumberForm } from '../number-form.tsx';
import { useView } from '../requests.ts';
import { chosenRules, RulesPicker } from '../rules-picker.tsx';
import { Tiles } from '../scoreboard/tiles.tsx';
import { Screen } from '../screen.tsx';

function NewChallenge() {
  const text = inLanguage('baseball/challenge');
  const route = useRouteOnAnswer();
  const { error, run } = useAction();
  const [rules, setRules] = useState(chosenRules);
  const create = (secret: string) =>
    run(
      () => call('POST /baseball/challenges', { body: { rules: keyOfRules(rules), secret } }),
      ({ id }) => route(`/baseball/challenges/${id}`),
    );
  return (
    <section class="panel stack">
      <p class="muted">{text.about}</p>
      <RulesPicker rules={rules} onChange={setRules} />
      <NumberForm label={text.pick} action={text.create} rules={rules} onNumber={create} />
      <ErrorLine error={error} />
    </section>
  );
}

function OwnChallenges() {
  const text = inLanguage('baseball/challenge');
  return (
    <section class="stack">
      <h2>{text.mine}</h2>
      <Loaded from={useView('GET /baseball/challenges')}>
        {({ challenges }) =>
          challenges.length === 0 ? (
            <Empty>{text.none}</Empty>
          ) : (
            challenges.map(({ id, rules, secret, createdAt, takers }) => (
              <a key={id} class="panel row baseball-way" href={`/baseball/challenges/${id}`}>
                <Tiles digits={secret} />
                <span class="grow muted small">
                  {inLanguage('baseball/common').rules(rules)}
                  <br />
                  {formatMinute(createdAt)}
                </span>
                <span class="tag">{text.takers(takers)}</span>
              </a>
            ))
          )
        }
      </Loaded>
    </section>
  );
}

function TakenUp() {
  const { response } = useView('GET /baseball/current');
  return response?.ok && <Unfinished games={response.value.unfinished.filter(({ kind }) => kind === 'challenge')} />;
}

export function ChallengesScreen() {
  return (
    <Screen title={inLanguage('baseball/challenge').title}>
      <div class="columns">
        <NewChallenge />
        <div class="stack">
          <TakenUp />
          <OwnChallenges />
        </div>
      </div>
    </Screen>
  );
}
