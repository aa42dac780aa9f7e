import type { Database } from '../schema.ts';
import type { Player } from './players.ts';

export class Sessions {
  constructor(private readonly db: Database) {}

  async add(tokenHash: string, playerId: string, now: number): Promise<void> {
    await this.db
      .insertInto('sessions')
      .values({ token_hash: tokenHash, player_id: playerId, created_at: now })
      .execute();
  }

  player(tokenHash: string): Promise<Player | undefined> {
    return this.db
      .selectFrom('sessions')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['id', 'name'])
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
  }

  async remove(tokenHash: string): Promise<void> {
    await this.db.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute();
  }
}
