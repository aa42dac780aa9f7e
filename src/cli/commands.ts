import type { Command } from 'commander';
import type { Language } from '../language.ts';
import { cliMessages } from '../messages/cli.ts';
import { excerpt } from '../text.ts';
import { type Context, Mistake } from './context.ts';

type CommandName = keyof (typeof cliMessages)['ko']['commands'];

/** Declares every command. Each loads its own code when it runs, to keep start-up short. */
export function addCommands(program: Command, language: Language, context: () => Context): void {
  const text = cliMessages[language];
  const withExample = (command: Command, example: string) =>
    command.addHelpText('after', `\n${text.example}\n  oraksil ${example}`);
  const add = (parent: Command, name: CommandName, example: string, isDefault = false) =>
    withExample(parent.command(name, { isDefault }).helpCommand(false).description(text.commands[name]), example);

  withExample(program, 'baseball --lang en');

  add(program, 'serve', 'serve --port 8080 --host 0.0.0.0', true)
    .option('--port <number>', text.options.port, '3000')
    .option('--host <address>', text.options.host, '127.0.0.1')
    .allowExcessArguments()
    .action(async (options, { args: [stray] }: Command) => {
      // As the default command, this one also receives every misspelt command.
      if (stray)
        throw new Mistake(`${text.usageMistakes['commander.unknownCommand']?.(excerpt(stray))} ${text.seeHelp}`);
      await (await import('./commands/serve.ts')).serve(context(), options);
    });

  add(program, 'baseball', 'baseball --player mina --secret 713,589')
    .option('--player <name>', text.options.player)
    .option('--secret <numbers>', text.options.secret)
    .action(async (options) => (await import('./commands/baseball.ts')).baseball(context(), options));

  add(program, 'groupbot', 'groupbot add jessica 21 female')
    .argument('[words...]')
    .option('--json', text.options.json)
    // So that an age of -1 reaches groupbot, which has the better answer.
    .allowUnknownOption()
    .action(async (words, options) => (await import('./commands/groupbot.ts')).groupbot(context(), words, options));

  const tetris = add(program, 'tetris', 'tetris verify sprint.json');
  add(tetris, 'verify', 'tetris verify sprint.json --json')
    .argument('<file>')
    .option('--json', text.options.json)
    .action(async (file, options) => (await import('./commands/tetris-verify.ts')).verify(context(), file, options));

  const slack = add(program, 'slack', 'slack manifest');
  add(slack, 'manifest', 'slack manifest > manifest.json').action(async () => {
    console.log(JSON.stringify(await context().doors.slackManifest(language), null, 2));
  });

  add(program, 'link', 'link --player mina')
    .option('--player <name>', text.options.player)
    .action(async (options) => (await import('./commands/link.ts')).link(context(), options));

  add(program, 'invite', 'invite --replace')
    .option('--replace', text.options.replace)
    .action(async (options) => (await import('./commands/invite.ts')).invite(context(), options));
}
