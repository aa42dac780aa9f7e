import { MAX_PLAYER_NAME } from '../../api/players.ts';
import { ok, type Result, refuse } from '../../result.ts';
import { printable, singleSpaced } from '../../text.ts';
import { type Arcade, atomically, type Player } from '../arcade.ts';
import { newId } from './tokens.ts';

export function parsePlayerName(text: string): Result<string, 'invalid-player-name'> {
  const name = singleSpaced(text.normalize('NFC'));
  const valid = [...name].length <= MAX_PLAYER_NAME && printable(name) === name && /[\p{L}\p{N}]/u.test(name);
  return valid ? ok(name) : refuse('invalid-player-name');
}

export async function createPlayer(
  arcade: Arcade,
  typedName: string,
): Promise<Result<Player, 'invalid-player-name' | 'name-taken'>> {
  const name = parsePlayerName(typedName);
  if (!name.ok) return name;
  return atomically(arcade, async ({ store, now }) => {
    if (await store.players.named(name.value)) return refuse('name-taken');
    const player = { id: newId(), name: name.value };
    await store.players.add(player, now());
    return ok(player);
  });
}
