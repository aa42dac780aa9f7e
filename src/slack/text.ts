import { splitWords } from '../friends/words.ts';

const MENTION = /<@([UW]\w+)(?:\|[^>]*)?>[:,]?/g;
const TOKEN = /<([^<>|]*)(?:\|([^<>]*))?>/g;
/** At either edge of a word, also just inside its quotes. */
const FORMATTING = /(?<=^|\s|["“‘])[*_~`]{1,6}|[*_~`]{1,6}(?=$|\s|["”’])/g;

/** The words that someone typed, from the text that Slack delivers. */
export function wordsOf(text: string, botUserId: string | undefined): string[] {
  const mention = [...text.matchAll(MENTION)].find(([, userId]) => userId === botUserId);
  // In "hey @groupbot list" the command follows the mention; in "list @groupbot" it comes before.
  const after = mention ? text.slice(mention.index + mention[0].length) : text;
  const command = /[^\s*_~`]/.test(after) ? after : text.slice(0, mention?.index);
  const typed = command
    // Slack turns `J.Kim` into a link, whose label is what was typed.
    .replace(TOKEN, (_token, target: string, label?: string) => label ?? target)
    .replaceAll('\u200b', '')
    .replace(FORMATTING, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
  return splitWords(typed);
}

/** Keeps text from becoming a mention or a link. */
export const escapeText = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
