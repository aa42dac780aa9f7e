import { messagesOf } from '#messages';
import type { Language } from '../../languages/languages.ts';
import { type Context, isSignedIn, Mistake, withArcade } from '../context.ts';
import { Terminal } from '../terminal.ts';
import type { Games } from './games.ts';

/** A player at the console. */
export interface User {
  name: string;
  games: Games;
  terminal: Terminal;
  language: Language;
}

interface Conversation {
  /** Its first words. They don't wait for the database, unless a name has to be looked up there. */
  greeting?: string;
  /** It may ask and print before the games load. */
  run(terminal: Terminal, loadUser: () => Promise<User>): Promise<unknown>;
}

/** In the arcade that the terminal is signed in to, or else in this computer's. */
export async function withConsole(
  context: Context,
  typedName: string | undefined,
  { greeting, run }: Conversation,
): Promise<void> {
  const { language } = context;
  function greet(): Terminal {
    const terminal = new Terminal();
    if (greeting) terminal.print(greeting);
    return terminal;
  }
  async function converse(terminal: Terminal, name: string, loadGames: () => Promise<Games>) {
    const loadUser = async () => ({ name, games: await loadGames(), terminal, language });
    await run(terminal, loadUser).finally(() => terminal.close());
  }

  if (!isSignedIn(context)) {
    const early = greeting && typedName === undefined ? greet() : undefined;
    return withArcade(context, async (arcade) => {
      const player = await (await import('../chosen-player.ts')).chosenPlayer(arcade, typedName);
      const loadGames = async () => (await import('./local-games.ts')).localGames(arcade, player);
      await converse(early ?? greet(), player.name, loadGames);
    }).finally(() => early?.close());
  }
  if (typedName !== undefined) throw new Mistake(messagesOf('terminal/common', language).noPlayerOption);
  const { remote, player } = await (await import('../remote/connect.ts')).connect(context);
  const games = (await import('./remote-games.ts')).remoteGames(remote);
  const terminal = greet();
  terminal.onInterrupt = () => remote.cancel();
  await converse(terminal, player.name, async () => games);
}

export const withUser = (context: Context, typedName: string | undefined, work: (user: User) => Promise<unknown>) =>
  withConsole(context, typedName, { run: async (_terminal, loadUser) => work(await loadUser()) });
