import { messagesOf } from '#messages';
import type { Arcade, Player } from '../arcade/arcade.ts';
import { addSlackPlayer, findSlackPlayer } from '../arcade/slack/slack-player.ts';
import type { Thread } from '../arcade/slack/thread-game.ts';
import { slackUserStatus } from '../arcade/slack/user-status.ts';
import { type InputWords, typedWords } from '../languages/input.ts';
import { type Block, type Message, message } from './blocks.ts';
import { messageTo, type Outgoing } from './outgoing.ts';
import { type Person, SLACKBOT } from './people.ts';
import type { Address } from './workspace.ts';

/** Where something was asked, and where its answer goes. */
export type Place = {
  replyTo: Address;
  /** Changes the message on which a button was pressed. Only for one that nobody else sees. */
  buttonUrl?: string;
} /** A mention. `thread` is the one that it is in, or else the one that it would begin. */ & (
  | { kind: 'channel'; thread: Thread; shared: boolean }
  /** The bot's DM, its Home tab, or a dialog. */
  | { kind: 'private' }
  /** A slash command or a button in some conversation. Slack doesn't say whether that is shared with outsiders. */
  | { kind: 'aside' }
);

export interface Asker {
  person: Person;
  place: Place;
  /** The first person whom the command mentions, besides the bot. */
  mentioned?: Person;
}

/** `insiders` are members outside any externally shared channel, as `admins` must be too. */
export type Audience = 'anyone' | 'members' | 'insiders' | 'admins';

export const wordsFor = (command: keyof InputWords['slack']['commands']) =>
  typedWords(({ slack }) => slack.commands[command]);

export interface Command {
  words: string[];
  audience: Audience;
  /** Unset when the command is a whole message. A name keeps a last full stop, which may be part of it. */
  takes?: { atLeast: number; nameLast?: boolean };
  /** It is then run before the write lock is taken. */
  onlyReads?: boolean;
  run(arcade: Arcade, asker: Asker, rest: string[]): Promise<Outgoing[]>;
}

export interface Button {
  audience: Audience;
  onlyReads?: boolean;
  run(arcade: Arcade, asker: Asker, value: string): Promise<Outgoing[]>;
}

export interface Submission {
  /** The value of the button that opened the dialog. */
  subject: string;
  fields: Record<string, string>;
  /** For the conversation that was chosen in it. */
  responseUrl?: string;
}

/** Replies close the dialog. Errors, by field, keep it open. */
export type DialogResult = Outgoing[] | { errors: Record<string, string> };

export interface Dialog {
  audience: Audience;
  open(arcade: Arcade, person: Person, subject: string): Promise<{ title: string; submit: string; blocks: Block[] }>;
  submit(arcade: Arcade, person: Person, submission: Submission): Promise<DialogResult>;
}

export const privately = (userId: string): Place => ({ kind: 'private', replyTo: { channel: userId } });

/** Why the asker is refused, in its person's language, if it is. */
export function refusalOf(audience: Audience, { person, place }: Asker): string | undefined {
  const { refusals } = messagesOf('slack/common', person.language);
  if (audience === 'anyone') return undefined;
  if (person.role === 'outsider') return refusals.outsider;
  if (audience === 'members') return undefined;
  if (place.kind === 'channel' && place.shared) return refusals.sharedChannel;
  return audience === 'admins' && person.role !== 'admin' ? refusals.notAdmin : undefined;
}

export function reply({ place }: Asker, content: string | Message): Outgoing[] {
  return [messageTo(place.replyTo, typeof content === 'string' ? message(content) : content)];
}

/** Carries on in the person's DM, and says so where they asked. */
export async function inPrivate(asker: Asker, run: (asker: Asker) => Promise<Outgoing[]>): Promise<Outgoing[]> {
  const { person, place } = asker;
  if (person.id === SLACKBOT) return reply(asker, messagesOf('slack/common', person.language).refusals.reminder);
  if (place.kind === 'private') return run(asker);
  const replies = await run({ ...asker, place: privately(person.id) });
  return [...replies, ...reply(asker, messagesOf('slack/common', person.language).seeDm)];
}

/** Answers a button by changing the message that it is on. */
export function inPlace({ person, place }: Asker, content: string | Message): Outgoing[] {
  const { buttonUrl: responseUrl } = place;
  const replyTo: Address = responseUrl ? { responseUrl, lane: person.id, manner: 'replace' } : place.replyTo;
  return reply({ person, place: { ...place, replyTo } }, content);
}

/** Slack has not yet said what a new player is called. */
export class NameUnknown extends Error {}

/** The person's player, made on their first game. */
export async function playerOf(arcade: Arcade, { id, name }: Person): Promise<Player> {
  const player = await findSlackPlayer(arcade, id);
  if (player) return player;
  if (name === undefined) throw new NameUnknown('users.info gave no name for a new player');
  return addSlackPlayer(arcade, id, name);
}

/** The member whom the asker mentioned, if they can be invited to a game, and else why not, in the asker's language. */
export async function inviteeOf(arcade: Arcade, { person, mentioned }: Asker): Promise<Required<Person> | string> {
  const { refusals } = messagesOf('slack/common', person.language);
  if (person.id === SLACKBOT) return refusals.reminder;
  if (mentioned?.id === person.id) return refusals.oneself;
  if (mentioned?.name === undefined || mentioned.role === 'outsider') return refusals.noInvitee;
  const { state } = await slackUserStatus(arcade, mentioned.id);
  return state === 'active' ? { ...mentioned, name: mentioned.name } : refusals.noInvitee;
}
