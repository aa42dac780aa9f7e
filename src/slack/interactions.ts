import { setTimeout as sleep } from 'node:timers/promises';
import type { App, BlockButtonAction, types, ViewSubmitAction } from '@slack/bolt';
import type { Arcade } from '../arcade/arcade.ts';
import { slackMessages } from '../messages/slack.ts';
import { message, nameOfAction, plain } from './blocks.ts';
import type { Desk } from './desk.ts';
import { BUTTONS, DIALOGS } from './menu.ts';
import type { Person } from './people.ts';
import { escapeText } from './text.ts';
import { type Dialog, type Place, privately, type Submission } from './visit.ts';
import type { Workspace } from './workspace.ts';

/** Slack waits 3 seconds. */
const ACKNOWLEDGE_BY_MS = 2500;

function placeOf({ user, container, channel, response_url: responseUrl }: BlockButtonAction): Place {
  if (container.type === 'view') return privately(user.id);
  const replyTo = { responseUrl, lane: user.id, thread: container.thread_ts };
  if (container.is_ephemeral) return { kind: 'aside', replyTo, buttonUrl: responseUrl };
  return channel?.id.startsWith('D') ? { ...privately(user.id), buttonUrl: responseUrl } : { kind: 'aside', replyTo };
}

const senderOf = ({ trigger_id, user, team }: BlockButtonAction | ViewSubmitAction) => ({
  keys: [`trigger ${trigger_id}`],
  userId: user.id,
  teamId: user.team_id ?? team?.id,
});

async function viewOf(arcade: Arcade, dialog: Dialog, person: Person, subject: string): Promise<types.ModalView> {
  const { title, submit, blocks } = await dialog.open(arcade, person, subject);
  const close = plain(slackMessages[person.language].cancel);
  return { type: 'modal', private_metadata: subject, title: plain(title), submit: plain(submit), close, blocks };
}

function submissionOf({ view, response_urls }: ViewSubmitAction): Submission {
  const inputs = Object.values(view.state.values).flatMap((block) => Object.entries(block));
  return {
    subject: view.private_metadata,
    fields: Object.fromEntries(
      inputs.map(([name, input]) => [name, input.value ?? input.selected_option?.value ?? '']),
    ),
    responseUrl: response_urls?.[0]?.response_url,
  };
}

/** Buttons and dialogs. */
export function listenToInteractions(app: App, desk: Desk, workspace: Workspace): void {
  app.action<BlockButtonAction>({ type: 'block_actions' }, async ({ ack, action, body }) => {
    await ack();
    const [name, value] = [nameOfAction(action.action_id), action.value ?? ''];
    const [button, dialog] = [BUTTONS.get(name), DIALOGS.get(name)];
    const press = { ...senderOf(body), place: placeOf(body) };
    if (button) {
      await desk.serve({
        ...press,
        audience: button.audience,
        run: (arcade, visit) => button.run(arcade, visit, value),
      });
    } else if (dialog) {
      const view = await desk.serve({
        ...press,
        audience: dialog.audience,
        run: (arcade, { person }) => viewOf(arcade, dialog, person, value),
      });
      // Not through the outbox: the trigger lasts 3 seconds, and the button can be pressed again.
      if (view)
        await workspace.client.views.open({ trigger_id: body.trigger_id, view: { ...view, callback_id: name } });
    }
  });

  app.view<ViewSubmitAction>({ type: 'view_submission' }, async ({ ack, body }) => {
    const dialog = DIALOGS.get(body.view.callback_id);
    if (!dialog) return ack();
    const serving = desk.serve({
      ...senderOf(body),
      place: privately(body.user.id),
      audience: dialog.audience,
      run: (arcade, { person }) => dialog.submit(arcade, person, submissionOf(body)),
    });
    const inTime = await Promise.race([
      serving.catch(() => undefined),
      sleep(ACKNOWLEDGE_BY_MS, undefined, { ref: false }),
    ]);
    if (inTime) {
      const errors = Object.entries(inTime.errors).map(([name, error]) => [name, escapeText(error)]);
      return ack({ response_action: 'errors', errors: Object.fromEntries(errors) });
    }
    await ack();
    // The dialog has closed, so errors that come too late for it go to the DM.
    const late = await serving;
    if (late) await workspace.send({ channel: body.user.id }, message(Object.values(late.errors).join('\n')));
  });
}
