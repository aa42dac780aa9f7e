import { cliMessages } from '../../messages/cli.ts';
import { groupbotCliMessages } from '../../messages/groupbot-cli.ts';
import { Mistake } from '../context.ts';
import { commandAdder, type Declaring } from '../declare.ts';

export function declareGroupbot({ program, language, context }: Declaring): void {
  const text = groupbotCliMessages[language];
  const add = commandAdder(language, text.commands);

  add(program, 'groupbot', 'groupbot add jessica 21 female')
    .argument('[words...]')
    .option('--json', cliMessages[language].options.json)
    // So that an age of -1 reaches groupbot, which has the better answer.
    .allowUnknownOption()
    .action(async (words, given) => (await import('./groupbot.ts')).groupbot(context(), words, given));

  const friends = add(program, 'friends', 'friends export > friends.csv');
  add(friends, 'import', 'friends import friends.csv --encoding cp949')
    .argument('<file>')
    .option('--encoding <name>', text.encoding)
    .action(async (path, given) => (await import('./friends.ts')).importFile(context(), path, given));
  add(friends, 'export', 'friends export > friends.csv').action(async () =>
    (await import('./friends.ts')).exportFile(context()),
  );

  const slack = add(program, 'slack', 'slack manifest');
  add(slack, 'manifest', 'slack manifest > manifest.json')
    .option('--http', text.http)
    .action(async ({ http }) => {
      const { doors, settings } = context();
      if (http && !settings.publicUrl?.startsWith('https:')) throw new Mistake(text.httpNeedsAddress);
      console.log(JSON.stringify(await doors.slackManifest(language, http && settings.publicUrl), null, 2));
    });
}
