import type { Entry } from '../api/players.ts';
import type { Arcade, Player } from '../arcade/arcade.ts';
import type { Language } from '../language.ts';
import { errorMessages } from '../messages/errors.ts';
import type { Settings } from '../settings.ts';

interface RunningServer {
  /** Its own. The stored address may be that of another server on the same database. */
  url: string;
  entry: Entry;
  stop(): Promise<void>;
}

/** What the other doors lend to the command line. */
export interface Doors {
  serve(arcade: Arcade, listenOn: { host: string; port: number }): Promise<RunningServer>;
  slackManifest(language: Language, publicUrl?: string): Promise<object>;
}

/** What a command runs with. */
export interface Context {
  settings: Settings;
  language: Language;
  doors: Doors;
}

/** A mistake of the user's, already in their language. */
export class Mistake extends Error {}

export async function withArcade({ settings }: Context, work: (arcade: Arcade) => Promise<void>): Promise<void> {
  const { openArcade, closeArcade } = await import('../arcade/arcade.ts');
  const arcade = await openArcade(settings);
  try {
    await work(arcade);
  } finally {
    await closeArcade(arcade);
  }
}

/** The player that `--player` names, or else the system user's. */
export async function chosenPlayer(arcade: Arcade, name: string | undefined): Promise<Player> {
  const { playerNamed, systemPlayer } = await import('../arcade/players/terminal-player.ts');
  const player = await (name === undefined ? systemPlayer(arcade) : playerNamed(arcade, name));
  if (!player.ok) throw new Mistake(`--player: ${errorMessages[arcade.settings.language][player.error]}`);
  return player.value;
}
