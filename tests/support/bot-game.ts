import { Game } from '../../src/tetris/game.ts';
import { BOT_HANDLING } from '../../src/tetris/search/bot/keys.ts';
import { planTurn } from '../../src/tetris/search/bot/plan-turn.ts';
import { botTurnOf } from '../../src/tetris/search/bot/turn.ts';
import { versusSetup } from '../../src/tetris/versus/setup.ts';

/** A level plays by its keys until it has placed `pieces` or lost. `plan` may put other inputs in place of a piece's. */
export function botGame(level, { seed = 1, pieces = 100, setup = {}, plan = () => null } = {}) {
  const game = new Game({ ...versusSetup(seed, BOT_HANDLING), ...setup });
  const inputs = [];
  game.advanceTo(0);
  while (!game.ending && game.scorecard.pieces < pieces) {
    for (const entry of plan(game) ?? planTurn(botTurnOf(game, level))) {
      game.play(...entry);
      inputs.push(entry);
    }
  }
  return { game, replay: { version: 1, ...game.setup, inputs, endMs: game.ms } };
}
