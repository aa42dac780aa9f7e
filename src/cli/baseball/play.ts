import { type Digits, parseDigits } from '../../baseball/digits.ts';
import type { Language } from '../../language.ts';
import { baseballMessages } from '../../messages/baseball.ts';
import { excerpt } from '../../text.ts';
import { type Context, chosenPlayer, Mistake, withArcade } from '../context.ts';
import { Terminal } from '../terminal.ts';
import { BaseballConsole } from './console.ts';

function parseSecrets(list: string, language: Language): Digits[] {
  return list.split(',').map((typed) => {
    const secret = parseDigits(typed);
    if (secret.ok) return secret.value;
    throw new Mistake(`--secret "${excerpt(typed)}": ${baseballMessages[language].badDigits[secret.error]}`);
  });
}

export function baseball(context: Context, options: { player?: string; secret?: string }): Promise<void> {
  const secrets = options.secret === undefined ? [] : parseSecrets(options.secret, context.language);
  return withArcade(context, async (arcade) => {
    const player = await chosenPlayer(arcade, options.player);
    const terminal = new Terminal();
    await new BaseballConsole(arcade, player, terminal, secrets).run().finally(() => terminal.close());
  });
}
