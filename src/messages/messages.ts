import type { Language } from '../language.ts';

export type Messages<Text> = Record<Language, Text>;

/** The Korean text sets the shape, so a key that the English lacks, or adds, doesn't compile. */
export function defineMessages<Text>(messages: { ko: Text; en: NoInfer<Text> }): Messages<Text> {
  return messages;
}

/** `1 try`, `2 tries`. */
export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
