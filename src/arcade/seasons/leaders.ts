import type { Results, Standing } from '../../api/leaderboards.ts';
import { seasonOf } from '../../common/calendar.ts';
import type { Settings } from '../../system/settings.ts';
import type { Arcade } from '../arcade.ts';
import { today } from '../today.ts';
import { asStandings, placesIn } from './places.ts';

/** Standings of more players than this are not worked out again for every game. */
const FEW_PLAYERS = 50;

/** Those are kept this many times as long as they took, which holds their cost to 0.5% of a core. */
const KEPT_TIMES = 200;

interface Kept {
  standings: Promise<Standing<Results['season']>[]>;
  /** A new day, name, merge or removal always shows at once. */
  basis: string;
  games: string;
  keptUntil: number;
}

const keptBy = new WeakMap<Settings, Kept>();

/** The running season's standings, for pages that ask often. Don't call it in a transaction, whose writes may be undone. */
export async function seasonLeaders(arcade: Arcade): Promise<Standing<Results['season']>[]> {
  const [day, { players, tetris, baseball, duels, versus }] = [await today(arcade), await arcade.store.versions.all()];
  const [basis, games] = [`${day} ${players}`, `${tetris} ${baseball} ${duels} ${versus}`];
  const known = keptBy.get(arcade.settings);
  if (known?.basis === basis && (known.games === games || arcade.uptime() < known.keptUntil)) return known.standings;

  const began = arcade.uptime();
  const standings = placesIn(arcade, seasonOf(day)).then(asStandings);
  // While it is being worked out, it is taken to be as costly as it was last time.
  const kept = { standings, basis, games, keptUntil: known?.keptUntil ? Number.POSITIVE_INFINITY : 0 };
  keptBy.set(arcade.settings, kept);
  try {
    const isCostly = (await standings).length > FEW_PLAYERS;
    kept.keptUntil = isCostly ? arcade.uptime() + KEPT_TIMES * (arcade.uptime() - began) : 0;
  } catch {
    keptBy.delete(arcade.settings);
  }
  return standings;
}
