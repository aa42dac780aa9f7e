import { cliMessages } from '../../messages/cli.ts';
import { tetrisCliMessages } from '../../messages/tetris-cli.ts';
import { commandAdder, type Declaring } from '../declare.ts';

export function declareTetris({ program, language, context }: Declaring): void {
  const add = commandAdder(language, tetrisCliMessages[language].commands);
  const tetris = add(program, 'tetris', 'tetris verify sprint.json');

  add(tetris, 'verify', 'tetris verify sprint.json --json')
    .argument('<file>')
    .option('--json', cliMessages[language].options.json)
    .action(async (file, given) => (await import('./verify.ts')).verify(context(), file, given));
}
