import './online.css';
import { useRoute } from 'preact-iso/router';
import { playMessages } from '../../../messages/tetris-play.ts';
import { NotFound } from '../../components/dead-ends.tsx';
import { Page } from '../../components/page.tsx';
import { MembersOnly } from '../../entrance/members-only.tsx';
import { inLanguage } from '../../language.ts';
import { player } from '../../session.ts';
import { Hub } from './hub.tsx';
import { MatchScreen } from './records/match-screen.tsx';
import { RivalriesScreen } from './records/rivalries-screen.tsx';
import { RoomScreen } from './room/room-screen.tsx';

export function Online() {
  const [screen, id, ...more] = useRoute().params.rest?.split('/') ?? [];
  const me = player.value;
  if (!me) {
    return (
      <Page title={inLanguage(playMessages).online} narrow>
        <MembersOnly />
      </Page>
    );
  }
  if (!screen) return <Hub />;
  if (!id || more.length > 0) return <NotFound />;
  if (screen === 'room') return <RoomScreen key={id} code={id} playerId={me.id} />;
  if (screen === 'matches') return <MatchScreen key={id} id={id} />;
  return screen === 'players' ? <RivalriesScreen key={id} id={id} /> : <NotFound />;
}
