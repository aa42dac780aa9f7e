import type { Redis } from 'ioredis';
import { PULSE_MS } from '../../api/versus.ts';

/** A holder renews at each pulse, so this is three missed ones. */
const LEASE_MS = 3 * PULSE_MS;
/** After Redis has come back, perhaps empty, the holders need this long to claim again what is theirs. */
const SETTLE_MS = 1.5 * PULSE_MS;

/** Names that have one holder at a time, among all the servers, and that come free when it stops renewing them. */
export interface Leases {
  /** Takes or renews the lease, unless another has it. Returns whoever holds it now. */
  claim(name: string, holder: string): Promise<string>;
  release(name: string, holder: string): Promise<void>;
  holderOf(name: string): Promise<string | null>;
  /** False while a name that looks free may yet be someone's. */
  readonly settled: boolean;
}

/** With one server, no holder can die unnoticed, so nothing expires. */
export class LocalLeases implements Leases {
  readonly settled = true;
  private readonly holders = new Map<string, string>();

  async claim(name: string, holder: string): Promise<string> {
    if (!this.holders.has(name)) this.holders.set(name, holder);
    return this.holders.get(name) ?? holder;
  }

  async release(name: string, holder: string): Promise<void> {
    if (this.holders.get(name) === holder) this.holders.delete(name);
  }

  async holderOf(name: string): Promise<string | null> {
    return this.holders.get(name) ?? null;
  }
}

const CLAIM = `local holder = redis.call('get', KEYS[1]) or ARGV[1]
  if holder == ARGV[1] then redis.call('set', KEYS[1], holder, 'px', ARGV[2]) end
  return holder`;
const RELEASE = `if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end`;

const keyOf = (name: string) => `oraksil:lease:${name}`;

export class RedisLeases implements Leases {
  private settlesAt = 0;

  /** `redis` is connected already, so each `ready` from now on is a return. */
  constructor(private readonly redis: Redis) {
    redis.on('ready', () => {
      this.settlesAt = performance.now() + SETTLE_MS;
    });
  }

  get settled(): boolean {
    return performance.now() >= this.settlesAt;
  }

  async claim(name: string, holder: string): Promise<string> {
    return String(await this.redis.eval(CLAIM, 1, keyOf(name), holder, LEASE_MS));
  }

  async release(name: string, holder: string): Promise<void> {
    await this.redis.eval(RELEASE, 1, keyOf(name), holder);
  }

  holderOf(name: string): Promise<string | null> {
    return this.redis.get(keyOf(name));
  }
}
