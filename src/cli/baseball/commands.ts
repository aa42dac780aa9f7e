import { baseballCliMessages } from '../../messages/baseball-cli.ts';
import { cliMessages } from '../../messages/cli.ts';
import { commandAdder, type Declaring } from '../declare.ts';

export function declareBaseball({ program, language, context }: Declaring): void {
  const { commands, options } = baseballCliMessages[language];
  const add = commandAdder(language, commands);

  add(program, 'baseball', 'baseball --player mina --secret 713,589')
    .option('--player <name>', cliMessages[language].options.player)
    .option('--secret <numbers>', options.secret)
    .action(async (given) => (await import('./play.ts')).baseball(context(), given));
}
