import type { Arcade } from '../arcade/arcade.ts';
import { signInMessage } from './features/browser.ts';
import { homeView } from './features/home.ts';
import { reviewMessage } from './features/rounds.ts';
import type { Letter } from './letter.ts';
import type { Workspace } from './workspace.ts';

/** Writes what is still unwritten of a letter, and hands it to Slack. */
export async function deliver(arcade: Arcade, workspace: Workspace, letter: Letter): Promise<void> {
  if (letter.kind === 'message') return workspace.send(letter.to, letter.message);
  if (letter.kind === 'home') {
    const view = await homeView(arcade, letter.person, letter.page);
    await workspace.client.views.publish({ user_id: letter.person.id, view });
    return;
  }
  const message = await (letter.kind === 'review'
    ? reviewMessage(arcade, letter)
    : signInMessage(arcade, letter.person));
  if (message) await workspace.send(letter.to, message);
}
