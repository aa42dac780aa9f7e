import { join } from 'node:path';
import { Kysely } from 'kysely';
import { BaseballGames } from './baseball-games.ts';
import { Deliveries } from './deliveries.ts';
import { Facts } from './facts.ts';
import { Friends } from './friends.ts';
import { Invites } from './invites.ts';
import { Links } from './links.ts';
import { migrate } from './migrate.ts';
import { Players } from './players.ts';
import type { Database } from './schema.ts';
import { Sessions } from './sessions.ts';
import { sqliteDialect } from './sqlite.ts';

/** Every repository, over one database or one transaction. */
export class Store {
  readonly baseballGames: BaseballGames;
  readonly deliveries: Deliveries;
  readonly facts: Facts;
  readonly friends: Friends;
  readonly invites: Invites;
  readonly links: Links;
  readonly players: Players;
  readonly sessions: Sessions;

  private constructor(private readonly db: Database) {
    this.baseballGames = new BaseballGames(db);
    this.deliveries = new Deliveries(db);
    this.facts = new Facts(db);
    this.friends = new Friends(db);
    this.invites = new Invites(db);
    this.links = new Links(db);
    this.players = new Players(db);
    this.sessions = new Sessions(db);
  }

  static async open(dataFolder: string): Promise<Store> {
    const path = join(dataFolder, 'oraksil.sqlite');
    const db: Database = new Kysely({ dialect: sqliteDialect(path) });
    await migrate(db, path);
    return new Store(db);
  }

  /** Transactions run one at a time, across processes too; a dialect must see to that. A nested one joins the outer. */
  transaction<Value>(work: (store: Store) => Promise<Value>): Promise<Value> {
    return this.db.isTransaction ? work(this) : this.db.transaction().execute((db) => work(new Store(db)));
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
