import { messagesOf } from '#messages';
import { parseCommand } from '../../baseball/command.ts';
import type { Digits } from '../../baseball/digits.ts';
import type { Rules } from '../../baseball/rules.ts';
import type { Language } from '../../languages/languages.ts';
import { complain, type Terminal, tolerateOutage } from '../terminal.ts';
import type { User } from './user.ts';

/** The menu has already been shown once. `secrets` are used up by the next games, in order. */
export async function runMenu(
  terminal: Terminal,
  language: Language,
  loadUser: () => Promise<User>,
  { rules, secrets }: { rules: Rules; secrets: Digits[] },
): Promise<void> {
  const text = messagesOf('baseball/common', language).console;
  for (; ; terminal.print('', text.menu)) {
    const line = await terminal.ask();
    if (line === undefined) break;
    const command = parseCommand(line);
    if (!command.ok) {
      complain(terminal, `${text.unknownCommand} ${text.listTip}`);
      continue;
    }
    // Loaded only now, so that the menu appears sooner.
    const [{ MenuItems }, user] = await Promise.all([import('./menu-items.ts'), loadUser()]);
    const obeying = new MenuItems(user, rules, secrets).obey(command.value);
    if ((await obeying.catch((error) => tolerateOutage(terminal, error))) === false || terminal.interrupted) break;
  }
  terminal.print('', text.goodbye);
}
