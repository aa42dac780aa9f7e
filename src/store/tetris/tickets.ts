import type { Database } from '../schema.ts';

export interface Ticket {
  playerId: string;
  seed: number;
  startedAt: number | null;
  used: boolean;
}

export class Tickets {
  constructor(private readonly db: Database) {}

  async add(id: string, playerId: string, seed: number, now: number): Promise<void> {
    await this.db
      .insertInto('tetris_tickets')
      .values({ id, player_id: playerId, seed, issued_at: now, used: 0 })
      .execute();
  }

  async find(id: string): Promise<Ticket | undefined> {
    const row = await this.db.selectFrom('tetris_tickets').selectAll().where('id', '=', id).executeTakeFirst();
    return row && { playerId: row.player_id, seed: row.seed, startedAt: row.started_at, used: row.used === 1 };
  }

  /** Only the first start counts, so the clock can't be set back. */
  async start(id: string, now: number): Promise<void> {
    await this.withId(id).set({ started_at: now }).where('started_at', 'is', null).execute();
  }

  async use(id: string): Promise<void> {
    await this.withId(id).set({ used: 1 }).execute();
  }

  async removeBefore(time: number): Promise<void> {
    await this.db.deleteFrom('tetris_tickets').where('issued_at', '<', time).execute();
  }

  async move(fromId: string, toId: string): Promise<void> {
    await this.db.updateTable('tetris_tickets').set({ player_id: toId }).where('player_id', '=', fromId).execute();
  }

  private withId(id: string) {
    return this.db.updateTable('tetris_tickets').where('id', '=', id);
  }
}
