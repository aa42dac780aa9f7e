import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { playerMessages } from '../../messages/players.ts';
import { Page } from '../components/page.tsx';
import { inLanguage } from '../language.ts';
import { player } from '../session.ts';
import { MembersOnly } from './members-only.tsx';
import { useToken } from './use-token.ts';

export function JoinScreen() {
  const { route } = useLocation();
  const joined = player.value !== null;
  useEffect(() => {
    if (joined) route('/', true);
  }, [joined]);
  return (
    <Page title={inLanguage(playerMessages).invited} narrow>
      <MembersOnly invite={useToken()} />
    </Page>
  );
}
