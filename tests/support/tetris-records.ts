import { newId } from '../../src/arcade/players/tokens.ts';
import { saveGame } from '../../src/arcade/tetris/save-game.ts';
import { issueTicket, startTicket } from '../../src/arcade/tetris/tickets.ts';
import { stackedReplay } from './stacker.ts';

export const bytesOf = (replay) => Buffer.from(JSON.stringify(replay));

/** Plays an honest game, a Sprint unless `fields` say otherwise, on a test arcade's clock. A smaller `gapMs` is faster. */
export async function playRanked(arcade, player, fields = {}) {
  const ticket = await issueTicket(arcade, player);
  await startTicket(arcade, player, ticket.id);
  const replay = stackedReplay({ seed: ticket.seed, ...fields });
  arcade.clock.now += replay.endMs;
  const saved = await saveGame(arcade, player, { id: newId(), ticket: ticket.id, paused: false }, bytesOf(replay));
  return saved.value;
}
