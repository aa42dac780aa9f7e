import { MAX_PLAYER_NAME } from '../../api/players.ts';
import { printable } from '../../text.ts';
import { type Arcade, atomically, type Player } from '../arcade.ts';
import { createPlayer, parsePlayerName } from '../players/create-player.ts';

const identityOf = (userId: string) => ({ kind: 'slack', externalId: userId }) as const;

export const findSlackPlayer = ({ store }: Arcade, userId: string) => store.players.identifiedBy(identityOf(userId));

/** Slack allows names that the arcade doesn't: longer ones, and ones of emoji alone. */
function playerName(slackName: string, suffix: string): string {
  const visible = [...slackName.normalize('NFC').trim()].filter((character) => printable(character) === character);
  const name = visible.slice(0, MAX_PLAYER_NAME - suffix.length).join('');
  return (parsePlayerName(name).ok ? name : 'player') + suffix;
}

/** Anyone can take any name in Slack, so a namesake in the arcade is someone else, and the new player gets a number. */
export function addSlackPlayer(arcade: Arcade, userId: string, slackName: string): Promise<Player> {
  return atomically(arcade, async (arcade) => {
    for (let number = 1; ; number++) {
      const player = await createPlayer(arcade, playerName(slackName, number > 1 ? ` ${number}` : ''));
      if (!player.ok) continue;
      await arcade.store.players.attach(identityOf(userId), player.value.id);
      return player.value;
    }
  });
}

/** Deletes the user's player, with its games and its ways in at every door, and the replies that wait for them. */
export function forgetSlackUser(arcade: Arcade, userId: string): Promise<void> {
  return atomically(arcade, async (arcade) => {
    const player = await findSlackPlayer(arcade, userId);
    if (player) await arcade.store.players.remove(player.id);
    await arcade.store.outbox.removeFor(userId);
  });
}
