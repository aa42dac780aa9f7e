import type { Round, RoundKind } from '../../baseball/round.ts';
import type { Database, Schema } from '../schema.ts';
import { columnsOfGame, gameOfColumns, skillOfColumn } from './columns.ts';

type Row = Schema['baseball_rounds'];

const rowOf = (round: Round): Row => ({
  ...columnsOfGame(round),
  key: round.key,
  player_id: round.playerId,
  kind: round.kind,
  occasion: round.occasion,
  gave_up: round.gaveUp ? 1 : 0,
  number: round.id,
});

const roundOf = (row: Row): Round => ({
  ...gameOfColumns(row),
  key: row.key,
  playerId: row.player_id,
  kind: row.kind,
  occasion: row.occasion,
  gaveUp: row.gave_up === 1,
  id: row.number,
});

/** A player's round, beside the others of the same daily or challenge. */
export interface Entry extends Round {
  readonly name: string;
  readonly skill: number | null;
}

export class BaseballRounds {
  constructor(private readonly db: Database) {}

  async save(round: Round): Promise<void> {
    const row = rowOf(round);
    await this.db
      .insertInto('baseball_rounds')
      .values(row)
      .onConflict((conflict) => conflict.column('key').doUpdateSet(row))
      .execute();
  }

  async find(key: string): Promise<Round | undefined> {
    const row = await this.db.selectFrom('baseball_rounds').selectAll().where('key', '=', key).executeTakeFirst();
    return row && roundOf(row);
  }

  /** Oldest first. */
  async of(playerId: string, kind: RoundKind, occasion?: string): Promise<Round[]> {
    let rounds = this.db.selectFrom('baseball_rounds').where('player_id', '=', playerId).where('kind', '=', kind);
    if (occasion !== undefined) rounds = rounds.where('occasion', '=', occasion);
    return (await rounds.selectAll().orderBy('started_at').orderBy('key').execute()).map(roundOf);
  }

  /** Oldest first. */
  async entries(kind: RoundKind, occasion: string): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom('baseball_rounds as round')
      .innerJoin('players', 'players.id', 'round.player_id')
      .leftJoin('baseball_games as game', (join) =>
        join.onRef('game.player_id', '=', 'round.player_id').onRef('game.number', '=', 'round.number'),
      )
      .selectAll('round')
      .select(['players.name', 'game.skill'])
      .where('round.kind', '=', kind)
      .where('round.occasion', '=', occasion)
      .orderBy('round.started_at')
      .execute();
    return rows.map((row) => ({ ...roundOf(row), name: row.name, skill: skillOfColumn(row.skill) }));
  }

  async remove(keys: readonly string[]): Promise<void> {
    if (keys.length > 0) await this.db.deleteFrom('baseball_rounds').where('key', 'in', keys).execute();
  }

  /** `offset` is how far the ids of the player's finished games rose. */
  async move(fromId: string, toId: string, offset: number): Promise<void> {
    await this.db
      .updateTable('baseball_rounds')
      .set((column) => ({ player_id: toId, number: column('number', '+', offset) }))
      .where('player_id', '=', fromId)
      .execute();
  }
}
