export const LENGTHS = [3, 4] as const;

/** The highest limit that a player may set. */
export const MAX_LIMIT = 20;

export interface Rules {
  readonly length: (typeof LENGTHS)[number];
  /** 0 is a digit like any other, in the first place too. */
  readonly zero: boolean;
  /** Only a guess that could still be the secret may be played. */
  readonly hard: boolean;
  /** Running out of tries is a loss. */
  readonly limit: number | null;
}

export const CLASSIC: Rules = { length: 3, zero: false, hard: false, limit: null };

/** `3`, `4-zero`, `3-hard-limit6`. Stored, so fixed. */
export const keyOfRules = ({ length, zero, hard, limit }: Rules): string =>
  [length, zero && 'zero', hard && 'hard', limit && `limit${limit}`].filter(Boolean).join('-');

export const isClassic = (rules: Rules): boolean => keyOfRules(rules) === keyOfRules(CLASSIC);

/** Undefined for anything that `keyOfRules` can't have made. */
export function rulesOfKey(key: string): Rules | undefined {
  const [, length, zero, hard, limit] = /^([34])(-zero)?(-hard)?(?:-limit([1-9]\d?))?$/.exec(key) ?? [];
  if (!length || Number(limit) > MAX_LIMIT) return undefined;
  return { length: length === '3' ? 3 : 4, zero: !!zero, hard: !!hard, limit: limit ? Number(limit) : null };
}
