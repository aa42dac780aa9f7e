import { actOnce } from '../arcade/act-once.ts';
import type { Arcade } from '../arcade/arcade.ts';
import { Batcher } from '../arcade/slack/batcher.ts';
import type { Log } from '../log.ts';
import { slackMessages } from '../messages/slack.ts';
import { slackLogMessages } from '../messages/slack-log.ts';
import { message } from './blocks.ts';
import { causeOf } from './errors.ts';
import { type Letter, post } from './letter.ts';
import type { People } from './people.ts';
import { REQUESTS_A_MINUTE, Throttle } from './throttle.ts';
import { type Audience, type Place, refusalOf, reply, type Visit } from './visit.ts';
import type { Workspace } from './workspace.ts';

/** One thing that someone asked for, whichever way it came. */
export interface Request<Answer> {
  /** What a second delivery of it is known by. */
  keys: string[];
  userId: string;
  /** The user's workspace, as far as the payload tells. */
  teamId: string | undefined;
  place: Place;
  audience: Audience;
  /** Letters go into the outbox. Any other answer goes back to the caller. */
  run(arcade: Arcade, visit: Visit): Promise<Letter[] | Answer>;
}

/** Every request passes here: it is checked, and then its effect and its replies are committed together, once. */
export class Desk {
  private readonly throttle = new Throttle();
  private readonly batcher: Batcher;
  private readonly serving = new Set<Promise<unknown>>();

  constructor(
    private readonly arcade: Arcade,
    private readonly workspace: Workspace,
    private readonly people: People,
    private readonly afterPosting: () => void,
    private readonly log: Log,
  ) {
    this.batcher = new Batcher(arcade);
  }

  serve<Answer = never>(request: Request<Answer>): Promise<Answer | undefined> {
    const serving = this.handle(request).finally(() => this.serving.delete(serving));
    this.serving.add(serving);
    return serving;
  }

  /** Waits for the requests under way. They have been acknowledged, so Slack won't send them again. */
  async finish(): Promise<void> {
    await Promise.allSettled(this.serving);
  }

  private async handle<Answer>(request: Request<Answer>): Promise<Answer | undefined> {
    const admission = this.throttle.admit(request.userId, this.arcade.now());
    if (admission === 'ignore') return undefined;
    const visit = { person: await this.people.find(request.userId, request.teamId), place: request.place };
    const text = slackMessages[visit.person.language];
    const refusal =
      admission === 'warn' ? text.refusals.tooFast(REQUESTS_A_MINUTE) : refusalOf(request.audience, visit);
    async function act(arcade: Arcade): Promise<Answer | undefined> {
      const answer = refusal ? reply(visit, refusal) : await request.run(arcade, visit);
      if (!Array.isArray(answer)) return answer;
      await post(arcade, answer, request.userId);
      return undefined;
    }
    try {
      return await this.batcher.run((arcade) => actOnce(arcade, request.keys, act));
    } catch (error) {
      this.log.error({ cause: causeOf(error) }, slackLogMessages[this.arcade.settings.language].requestFailed);
      // Not through the outbox, since it may be the database that failed.
      await this.workspace.send(visit.place.replyTo, message(text.failed));
      return undefined;
    } finally {
      this.afterPosting();
    }
  }
}
