import { z } from 'zod';
import { MAX_GUESS_LENGTH } from '../../../api/baseball.ts';
import { rulesOfKey } from '../../../baseball/rules.ts';

export const RulesKey = z.string().transform((key, context) => {
  const rules = rulesOfKey(key);
  if (!rules) context.addIssue('expected rules such as 3 or 4-zero-hard-limit8');
  return rules ?? z.NEVER;
});

export const TypedDigits = z.string().max(MAX_GUESS_LENGTH);

/** A game's id or a number of tries, in a path or a query. */
export const Count = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);

export const Keyed = z.object({ key: z.string() });
