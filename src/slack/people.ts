import { setTimeout as sleep } from 'node:timers/promises';
import { languageOfLocale } from '../language.ts';
import type { Reader } from '../messages/groupbot-reply.ts';
import { isTimeZone } from '../time-zone.ts';
import type { Workspace } from './workspace.ts';

const REMEMBERED_MS = 5 * 60_000;

/** A dialog must open, or be answered, within 3 seconds, and the default language is better than no answer. */
const PATIENCE_MS = 1500;

interface Profile extends Partial<Reader> {
  name: string;
  teamId?: string;
  isAdmin: boolean;
}

export interface Person extends Reader {
  id: string;
  /** Undefined while Slack won't say. */
  name?: string;
  role: 'outsider' | 'member' | 'admin';
}

/** Who each Slack user is. */
export class People {
  private readonly known = new Map<string, { profile: Promise<Profile | undefined>; until: number }>();
  private readonly zones = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly fallback: Reader,
  ) {}

  /** `teamId` is the workspace that a payload gives for the user. A member is ours by some word, and no other's by any. */
  async find(id: string, teamId: string | undefined): Promise<Person> {
    const [profile, installation] = await Promise.all([this.profileOf(id), this.workspace.installation()]);
    const teams = [teamId, profile?.teamId].filter(Boolean);
    const isMember = teams.length > 0 && teams.every((team) => team === installation.teamId);
    return {
      id,
      name: profile?.name,
      role: isMember ? (profile?.isAdmin ? 'admin' : 'member') : 'outsider',
      language: profile?.language ?? this.fallback.language,
      timeZone: profile?.timeZone ?? this.fallback.timeZone,
    };
  }

  private profileOf(id: string): Promise<Profile | undefined> {
    const entry = this.known.get(id);
    if (entry && entry.until > Date.now()) return entry.profile;
    const profile = Promise.race([this.lookUp(id), sleep(PATIENCE_MS, undefined, { ref: false })]);
    this.known.set(id, { profile, until: Date.now() + REMEMBERED_MS });
    void profile.then((found) => found ?? this.known.delete(id));
    return profile;
  }

  /** Checking a zone is slow, and a workspace has few. */
  private knownZone(zone: string | undefined): string | undefined {
    if (!zone || !(this.zones.has(zone) || isTimeZone(zone))) return undefined;
    this.zones.add(zone);
    return zone;
  }

  private async lookUp(id: string): Promise<Profile | undefined> {
    const answer = await this.workspace.client.users.info({ user: id, include_locale: true }).catch(() => undefined);
    const user = answer?.user;
    if (!user) return undefined;
    return {
      name: user.profile?.display_name || user.real_name || user.name || '',
      teamId: user.team_id,
      isAdmin: user.is_admin === true,
      language: user.locale ? languageOfLocale(user.locale) : undefined,
      timeZone: this.knownZone(user.tz),
    };
  }
}
