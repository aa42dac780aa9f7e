import { nameKey } from '../../text.ts';
import type { Database } from '../schema.ts';
import type { IdentityKind } from './tables.ts';

export interface Player {
  readonly id: string;
  readonly name: string;
}

export interface Identity {
  readonly kind: IdentityKind;
  readonly externalId: string;
}

export class Players {
  constructor(private readonly db: Database) {}

  async add(player: Player, now: number): Promise<void> {
    await this.db
      .insertInto('players')
      .values({ ...player, name_key: nameKey(player.name), created_at: now })
      .execute();
  }

  named(name: string): Promise<Player | undefined> {
    return this.db
      .selectFrom('players')
      .select(['id', 'name'])
      .where('name_key', '=', nameKey(name))
      .executeTakeFirst();
  }

  identifiedBy({ kind, externalId }: Identity): Promise<Player | undefined> {
    return this.db
      .selectFrom('identities')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['id', 'name'])
      .where('kind', '=', kind)
      .where('external_id', '=', externalId)
      .executeTakeFirst();
  }

  async attach({ kind, externalId }: Identity, playerId: string): Promise<void> {
    await this.db.insertInto('identities').values({ kind, external_id: externalId, player_id: playerId }).execute();
  }

  async detachAll(kind: IdentityKind): Promise<void> {
    await this.db.deleteFrom('identities').where('kind', '=', kind).execute();
  }

  /** Whoever signed in as one player is now the other. */
  async moveIdentities(fromId: string, toId: string): Promise<void> {
    for (const table of ['identities', 'sessions'] as const) {
      await this.db.updateTable(table).set({ player_id: toId }).where('player_id', '=', fromId).execute();
    }
  }

  /** With everything that is still theirs. */
  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('players').where('id', '=', id).execute();
  }
}
