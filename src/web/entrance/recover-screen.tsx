import { useState } from 'preact/hooks';
import { call } from '../api.ts';
import { Page } from '../components/page.tsx';
import { ErrorLine } from '../components/states.tsx';
import { inLanguage } from '../language.ts';
import { useAction } from '../use-request.ts';
import { useRouteOnAnswer } from '../use-route-on-answer.ts';

export function RecoverScreen() {
  const text = inLanguage('account');
  const route = useRouteOnAnswer();
  const [code, setCode] = useState('');
  const { error, run } = useAction();

  function submit(event: Event) {
    event.preventDefault();
    void run(
      () => call('POST /links/recover', { body: { code } }),
      // The link is opened at this page's address, which need not be the one that the arcade gives out.
      ({ url }) => route(`/link${new URL(url).hash}`, true),
    );
  }
  return (
    <Page title={text.enterCode} narrow>
      <form class="panel stack" onSubmit={submit}>
        <label for="recovery-code">{text.enterCodeHelp}</label>
        <div class="row">
          <input
            id="recovery-code"
            class="grow"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
            placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-describedby="recovery-error"
            required
          />
          <button type="submit" class="primary">
            {text.next}
          </button>
        </div>
        <ErrorLine error={error} id="recovery-error" />
        <p class="muted small">{text.noCodeHelp}</p>
      </form>
    </Page>
  );
}
