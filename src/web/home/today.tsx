import './today.css';
import { call } from '../api.ts';
import { Loaded } from '../components/states.tsx';
import { onHome, request } from '../live.ts';
import { useLoading } from '../use-request.ts';
import { Duels } from './duels.tsx';
import { Feed } from './feed.tsx';
import { FirstSteps } from './first-steps.tsx';
import { PlayingNow } from './playing-now.tsx';
import { Season } from './season.tsx';
import { TodayTiles } from './today-tiles.tsx';
import { NextTournament } from './tournament.tsx';

function loadHome() {
  request('follow home');
  return call('GET /home');
}

/** What a member sees of today in the group. */
export function Today() {
  const loading = useLoading('home', loadHome, { live: [], onSent: onHome });
  return (
    <Loaded from={loading}>
      {({ dailies, puzzles, duels, rooms, tournament, leaders, feed }) => (
        <>
          <TodayTiles dailies={dailies} puzzles={puzzles} />
          <div class="home-cards">
            {feed.length === 0 && <FirstSteps />}
            <div>
              <PlayingNow rooms={rooms} />
              <Duels duels={duels} />
            </div>
            <div>
              <NextTournament tournament={tournament} />
              <Season leaders={leaders} day={dailies.day} />
            </div>
            {feed.length > 0 && <Feed items={feed} />}
          </div>
        </>
      )}
    </Loaded>
  );
}
