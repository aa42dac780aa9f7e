import { messagesOf } from '#messages';
import { type Digits, parseDigits } from '../../baseball/digits.ts';
import type { Rules } from '../../baseball/rules.ts';
import { excerpt } from '../../common/text.ts';
import type { Language } from '../../languages/languages.ts';
import { type Context, Mistake } from '../context.ts';
import { runMenu } from './menu.ts';
import { chosenRules, type RuleOptions } from './rules.ts';
import { withConsole } from './user.ts';

function parseSecrets(list: string, rules: Rules, language: Language): Digits[] {
  return list.split(',').map((typed) => {
    const secret = parseDigits(typed, rules);
    if (secret.ok) return secret.value;
    throw new Mistake(
      `--secret "${excerpt(typed)}": ${messagesOf('baseball/common', language).badGuess(rules)[secret.error]}`,
    );
  });
}

export function baseball(context: Context, options: RuleOptions & { player?: string; secret?: string }): Promise<void> {
  const rules = chosenRules(options, context.language);
  const secrets = options.secret === undefined ? [] : parseSecrets(options.secret, rules, context.language);
  return withConsole(context, options.player, {
    greeting: messagesOf('baseball/common', context.language).console.menu,
    run: (terminal, loadUser) => runMenu(terminal, context.language, loadUser, { rules, secrets }),
  });
}
