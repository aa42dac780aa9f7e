import { messagesOf } from '#messages';
import type { Arcade } from '../arcade/arcade.ts';
import { noteSlackVisit, slackUserStatus } from '../arcade/slack/user-status.ts';
import { type Asker, type Audience, type Place, refusalOf, reply } from './asker.ts';
import { homePage } from './features/home.ts';
import { interpret } from './interpret.ts';
import { BUTTONS } from './menu.ts';
import { type Outgoing, post } from './outgoing.ts';
import { REQUESTS_A_MINUTE } from './throttle.ts';

/** Who asked, and where. */
export interface Origin {
  /** What a second delivery is known by. */
  keys: string[];
  userId: string;
  /** The user's workspace, as far as the payload tells. */
  teamId: string | undefined;
  place: Place;
}

export type Intent =
  { kind: 'typed'; text: string } | { kind: 'button'; name: string; value: string } | { kind: 'too-fast' };

/** What waits in the inbox. A later version may be the one to read it. */
export type Request = Pick<Origin, 'teamId' | 'place'> & { wish: Intent };

export interface Action<Answer = never> {
  audience: Audience;
  /** It tells a suspended player so by itself. */
  openToSuspended?: boolean;
  onlyReads?: boolean;
  /** Replies go into the outbox. Any other answer goes back to the caller. */
  run(arcade: Arcade, asker: Asker): Promise<Outgoing[] | Answer>;
}

export const tooFast: Action = {
  audience: 'anyone',
  run: async (_arcade, asker) =>
    reply(asker, messagesOf('slack/common', asker.person.language).refusals.tooFast(REQUESTS_A_MINUTE)),
};

export function actionOf(wish: Intent): Action {
  if (wish.kind === 'too-fast') return tooFast;
  if (wish.kind === 'typed') {
    const { command, rest } = interpret(wish.text);
    return { ...command, run: (arcade, asker) => command.run(arcade, asker, rest) };
  }
  const button = BUTTONS.get(wish.name);
  if (!button) return { audience: 'anyone', run: async () => [] };
  const openToSuspended = button === homePage;
  return { ...button, openToSuspended, run: (arcade, asker) => button.run(arcade, asker, wish.value) };
}

/** The same action, with its replies already worked out: a season's standings take too long for the write lock. */
export async function readAhead(arcade: Arcade, action: Action, asker: Asker): Promise<Action> {
  if (refusalOf(action.audience, asker)) return action;
  const replies = action.run(arcade, asker);
  // A failure is met in the transaction, like any other action's.
  await replies.catch(() => {});
  return { ...action, run: () => replies };
}

/** Runs the action if the asker may, and puts its replies into the outbox. Call in a transaction. */
export async function perform<Answer>(
  arcade: Arcade,
  action: Action<Answer>,
  asker: Asker,
): Promise<Answer | undefined> {
  const { person } = asker;
  const { role, state } = await slackUserStatus(arcade, person.id);
  // A host of the arcade may do what a workspace admin may.
  const asHost = role === 'host' && person.role === 'member';
  const refusal =
    state !== 'active' && !action.openToSuspended
      ? messagesOf('errors', person.language)[state]
      : refusalOf(action.audience, asHost ? { ...asker, person: { ...person, role: 'admin' } } : asker);
  const answer = refusal ? reply(asker, refusal) : await action.run(arcade, asker);
  if (state === 'active') await noteSlackVisit(arcade, person.id);
  if (!Array.isArray(answer)) return answer;
  await post(arcade, answer, asker.person.id);
  return undefined;
}
