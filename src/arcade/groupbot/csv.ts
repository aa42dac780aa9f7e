import iconv from 'iconv-lite';
import { parseFriendsCsv, printFriendsCsv, type Sheet } from '../../friends/csv.ts';
import type { Friend } from '../../friends/friend.ts';
import { type ImportOutcome, MAX_CSV_BYTES } from '../../friends/import-problem.ts';
import type { Language } from '../../language.ts';
import { nameKey } from '../../text.ts';
import { type Arcade, atomically } from '../arcade.ts';

async function addSheet({ store, settings }: Arcade, sheet: Sheet): Promise<ImportOutcome> {
  const known = new Map((await store.friends.all()).map((friend) => [nameKey(friend.name), friend]));
  const problems = [...sheet.problems];
  const newcomers: Friend[] = [];
  for (const { line, friend } of sheet.rows) {
    const namesake = known.get(nameKey(friend.name));
    if (!namesake) newcomers.push(friend);
    else if (namesake.age !== friend.age || namesake.gender !== friend.gender)
      problems.push({ error: 'friend-exists', name: namesake.name, line });
  }
  problems.sort((a, b) => ('line' in a && 'line' in b ? a.line - b.line : 0));

  const [needed, limit] = [known.size + newcomers.length, settings.friendLimit];
  if (newcomers.length > 0 && needed > limit) problems.push({ error: 'no-room', needed, limit });
  if (problems.length > 0) return { problems };
  await store.friends.add(newcomers);
  return { added: newcomers.length, unchanged: sheet.rows.length - newcomers.length };
}

/** Adds every friend in the file, or none. */
export async function importFriends(arcade: Arcade, bytes: Buffer, encoding: string): Promise<ImportOutcome> {
  if (bytes.length > MAX_CSV_BYTES) return { problems: [{ error: 'too-large' }] };
  if (!iconv.encodingExists(encoding)) return { problems: [{ error: 'unknown-encoding', encoding }] };
  const text = iconv.decode(bytes, encoding);
  // The decoder marks what it can't read with U+FFFD, and no text holds a NUL.
  if (/[\ufffd\0]/.test(text)) return { problems: [{ error: 'wrong-encoding', encoding }] };
  const sheet = parseFriendsCsv(text);
  return atomically(arcade, (arcade) => addSheet(arcade, sheet));
}

export const exportFriends = async ({ store }: Arcade, language: Language): Promise<string> =>
  printFriendsCsv(await store.friends.all(), language);
