import { ok, type Result, refuse } from '../../result.ts';
import { singleSpaced } from '../../text.ts';
import { type Arcade, atomically, type Player } from '../arcade.ts';
import { parsePlayerName } from './create-player.ts';

export const findPlayer = ({ store }: Arcade, id: string) => store.roster.find(id);

export const findPlayerNamed = ({ store }: Arcade, name: string) => store.players.named(singleSpaced(name));

export const listPlayers = ({ store }: Arcade) => store.roster.all();

export async function renamePlayer(
  arcade: Arcade,
  player: Player,
  typedName: string,
): Promise<Result<Player, 'invalid-player-name' | 'name-taken'>> {
  const name = parsePlayerName(typedName);
  if (!name.ok) return name;
  return atomically(arcade, async ({ store }) => {
    const namesake = await store.players.named(name.value);
    if (namesake && namesake.id !== player.id) return refuse('name-taken');
    await store.roster.rename(player.id, name.value);
    return ok({ id: player.id, name: name.value });
  });
}

/** With their games, and every way in that was theirs. */
export const removePlayer = ({ store }: Arcade, player: Player) => store.players.remove(player.id);
