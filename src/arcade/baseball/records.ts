import type { Arcade, Player } from '../arcade.ts';

export const listGames = ({ store }: Arcade, player: Player, tries?: number) =>
  store.baseballGames.list(player.id, tries);

export const findGame = ({ store }: Arcade, player: Player, id: number) => store.baseballGames.find(player.id, id);

export const statisticsOf = ({ store }: Arcade, player: Player) => store.baseballGames.statistics(player.id);
