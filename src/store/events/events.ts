import type { Player } from '../players/players.ts';
import type { Database, Schema } from '../schema.ts';

export interface StoredEvent {
  number: number;
  kind: string;
  at: number;
  about: string;
  player?: Player;
  other?: Player;
  detail?: unknown;
}

export interface EventFilter {
  /** Those that were done to this player. */
  otherId?: string;
  /** Those with a higher number. */
  after?: number;
}

type Row = Schema['events'] & { name: string | null; other_name: string | null };

function eventOf(row: Row): StoredEvent {
  const { number, kind, about, player_id: id, name, other_player_id: otherId, other_name: otherName } = row;
  return {
    number,
    kind,
    at: row.happened_at,
    about,
    ...(id && name && { player: { id, name } }),
    ...(otherId && otherName && { other: { id: otherId, name: otherName } }),
    ...(row.detail && { detail: JSON.parse(row.detail) }),
  };
}

export class Events {
  constructor(private readonly db: Database) {}

  async add({ number, kind, at, about, player, other, detail }: StoredEvent): Promise<void> {
    const players = { player_id: player?.id ?? null, other_player_id: other?.id ?? null };
    await this.db
      .insertInto('events')
      .values({ number, kind, happened_at: at, about, ...players, detail: JSON.stringify(detail) ?? '' })
      .execute();
  }

  /** Oldest first. */
  async after(number: number, limit: number): Promise<StoredEvent[]> {
    return (await this.events().where('number', '>', number).orderBy('number').limit(limit).execute()).map(eventOf);
  }

  /** Newest first. A query for each kind, since an index gives one kind in order and several would all be sorted. */
  async latest(kinds: readonly string[], limit: number, { otherId, after = 0 }: EventFilter = {}) {
    const all = this.events().where('number', '>', after).orderBy('number', 'desc').limit(limit);
    const events = otherId ? all.where('other_player_id', '=', otherId) : all;
    const rows: Row[] = [];
    for (const kind of kinds) rows.push(...(await events.where('kind', '=', kind).execute()));
    return rows
      .sort((a, b) => b.number - a.number)
      .slice(0, limit)
      .map(eventOf);
  }

  async removeAbout(about: string, kind?: string): Promise<void> {
    const events = this.db.deleteFrom('events').where('about', '=', about);
    await (kind ? events.where('kind', '=', kind) : events).execute();
  }

  async removeBefore(time: number): Promise<void> {
    await this.db.deleteFrom('events').where('happened_at', '<', time).execute();
  }

  /** Without those whose two players have since been merged into one. */
  private events() {
    return this.db
      .selectFrom('events')
      .leftJoin('players as player', 'player.id', 'player_id')
      .leftJoin('players as other', 'other.id', 'other_player_id')
      .where((eb) =>
        eb.or([
          eb('player_id', 'is', null),
          eb('other_player_id', 'is', null),
          eb('player_id', '<>', eb.ref('other_player_id')),
        ]),
      )
      .selectAll('events')
      .select(['player.name', 'other.name as other_name']);
  }
}
