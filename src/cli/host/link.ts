import { createLink } from '../../arcade/players/links.ts';
import { hostCliMessages } from '../../messages/host-cli.ts';
import { type Context, chosenPlayer, withArcade } from '../context.ts';

export function link(context: Context, options: { player?: string }): Promise<void> {
  return withArcade(context, async (arcade) => {
    const player = await chosenPlayer(arcade, options.player);
    console.log(await createLink(arcade, player));
    console.error(hostCliMessages[context.language].linkNote(player.name));
  });
}
