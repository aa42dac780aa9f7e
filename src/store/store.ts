import { ArcadeValues } from './arcade-values.ts';
import { archiveOf } from './archive/archive.ts';
import { baseballRepositories } from './baseball/repositories.ts';
import { connect, type Location } from './connect.ts';
import { DailySecrets } from './daily-secrets.ts';
import { Events } from './events/events.ts';
import { Friends } from './friends/friends.ts';
import { HomeFingerprints } from './home-fingerprints.ts';
import { memoryRepositories } from './memory/repositories.ts';
import { playerRepositories } from './players/repositories.ts';
import type { Database } from './schema.ts';
import { Attendance } from './seasons/attendance.ts';
import { Seasons } from './seasons/seasons.ts';
import { slackRepositories } from './slack/repositories.ts';
import { tetrisRepositories } from './tetris/repositories.ts';
import { tournamentRepositories } from './tournaments/repositories.ts';
import { Versions } from './versions.ts';
import { versusRepositories } from './versus/repositories.ts';

const repositoriesOf = (db: Database) => ({
  archive: archiveOf(db),
  arcadeValues: new ArcadeValues(db),
  versions: new Versions(db),
  events: new Events(db),
  homeFingerprints: new HomeFingerprints(db),
  dailySecrets: new DailySecrets(db),
  ...playerRepositories(db),
  ...baseballRepositories(db),
  friends: new Friends(db),
  attendance: new Attendance(db),
  seasons: new Seasons(db),
  ...slackRepositories(db),
  ...tetrisRepositories(db),
  ...memoryRepositories(db),
  ...versusRepositories(db),
  ...tournamentRepositories(db),
});

/** Every repository, over one database or one transaction. */
export interface Store extends ReturnType<typeof repositoriesOf> {
  /** Transactions run one at a time, across processes too; a dialect must see to that. A nested one joins the outer. */
  transaction<Value>(work: (store: Store) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

function storeOf(db: Database): Store {
  const store: Store = {
    ...repositoriesOf(db),
    transaction: (work) => (db.isTransaction ? work(store) : db.transaction().execute((db) => work(storeOf(db)))),
    close: () => db.destroy(),
  };
  return store;
}

export const openStore = async (location: Location): Promise<Store> => storeOf(await connect(location));
