// Text as people type it.

/** Full-width digits as ASCII. NFKC would go too far: it also reads ㉑ and ² as digits. */
export function asciiDigits(text: string): string {
  return text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
}

export const singleSpaced = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Equal for names that differ only in case, in width, or in how a keyboard curled an apostrophe. Stored, so fixed. */
export function nameKey(name: string): string {
  // Through upper case and back, so that ß meets ss and ς meets σ.
  return name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFC').replace(/[‘’]/g, "'");
}

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** With a visible mark for each character that could move a cursor, reorder a line or hide. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '\uFFFD');

/** Someone's mistaken input, made fit to repeat back to them. */
export function excerpt(text: string, length = 50): string {
  const characters = [...text.slice(0, 2 * length + 1)];
  return printable(characters.slice(0, length).join('')) + (characters.length > length ? '…' : '');
}
