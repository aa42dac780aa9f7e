import { shellMessages } from '../../messages/shell.ts';
import { inLanguage } from '../language.ts';
import { Page } from './page.tsx';
import { ErrorLine } from './states.tsx';

export function NotFound() {
  const text = inLanguage(shellMessages);
  return (
    <Page title={text.notFound} narrow>
      <div class="state">
        <p>{text.notFoundHelp}</p>
        <a class="button" href="/">
          {text.goHome}
        </a>
      </div>
    </Page>
  );
}

export function LoadFailed() {
  const text = inLanguage(shellMessages);
  return (
    <Page title={text.loadFailed} narrow>
      <div class="state">
        <ErrorLine error="unreachable" />
        <button type="button" onClick={() => location.reload()}>
          {text.tryAgain}
        </button>
      </div>
    </Page>
  );
}
