import type { Digits } from '../../baseball/digits.ts';
import type { FinishedGame, Game } from '../../baseball/game.ts';
import { averageOf, type Extreme, type Statistics, TIES_NAMED } from '../../baseball/statistics.ts';
import type { Database, Schema } from '../schema.ts';

function gameOf(row: Schema['baseball_games']): FinishedGame {
  return {
    id: row.number,
    secret: row.secret as Digits,
    secretWasSet: row.secret_was_set === 1,
    guesses: row.guesses.split(' ') as Digits[],
    startedAt: row.started_at,
    endedAt: row.ended_at,
  };
}

/** Finished games. */
export class BaseballGames {
  constructor(private readonly db: Database) {}

  /** Call in a transaction: it takes the player's next id. */
  async add(playerId: string, game: Game, endedAt: number): Promise<FinishedGame> {
    const row: Schema['baseball_games'] = {
      player_id: playerId,
      number: (await this.lastId(playerId)) + 1,
      secret: game.secret,
      secret_was_set: game.secretWasSet ? 1 : 0,
      guesses: game.guesses.join(' '),
      tries: game.guesses.length,
      started_at: game.startedAt,
      ended_at: endedAt,
    };
    await this.db.insertInto('baseball_games').values(row).execute();
    return gameOf(row);
  }

  async find(playerId: string, id: number): Promise<FinishedGame | undefined> {
    const row = await this.of(playerId).selectAll().where('number', '=', id).executeTakeFirst();
    return row && gameOf(row);
  }

  /** Oldest first. With `tries`, only the games won in that many. */
  async list(playerId: string, tries?: number): Promise<FinishedGame[]> {
    const games = tries === undefined ? this.of(playerId) : this.of(playerId).where('tries', '=', tries);
    return (await games.selectAll().orderBy('number').execute()).map(gameOf);
  }

  /** Undefined when the player has no games. */
  async statistics(playerId: string): Promise<Statistics | undefined> {
    const counts = await this.of(playerId)
      .select(({ fn }) => ['tries', fn.countAll<number>().as('games')])
      .groupBy('tries')
      .orderBy('tries')
      .execute();
    const [fewest, most] = [counts[0], counts.at(-1)];
    if (!fewest || !most) return undefined;
    const total = counts.reduce((sum, { tries, games }) => sum + tries * games, 0);
    const played = counts.reduce((sum, { games }) => sum + games, 0);
    return {
      fewest: await this.withIds(playerId, fewest),
      most: await this.withIds(playerId, most),
      average: averageOf(total, played),
    };
  }

  /** Call in a transaction. The moved games are numbered after the receiver's own. */
  async move(fromId: string, toId: string): Promise<void> {
    const offset = await this.lastId(toId);
    await this.db
      .updateTable('baseball_games')
      .set((column) => ({ player_id: toId, number: column('number', '+', offset) }))
      .where('player_id', '=', fromId)
      .execute();
  }

  private of(playerId: string) {
    return this.db.selectFrom('baseball_games').where('player_id', '=', playerId);
  }

  private async lastId(playerId: string): Promise<number> {
    const last = await this.of(playerId).select('number').orderBy('number', 'desc').limit(1).executeTakeFirst();
    return last?.number ?? 0;
  }

  private async withIds(playerId: string, { tries, games }: Omit<Extreme, 'ids'>): Promise<Extreme> {
    const tied = this.of(playerId).select('number').where('tries', '=', tries);
    const rows = await tied.orderBy('number').limit(TIES_NAMED).execute();
    return { tries, games, ids: rows.map(({ number }) => number) };
  }
}
