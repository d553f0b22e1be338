export const MAX_NAME_LENGTH = 20;

/** In UTF-16 code units: enough for twenty of the longest emoji, but not for endless stacked accents. */
const MAX_NAME_UNITS = 300;

/** Control characters, broken surrogates, and marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const STACKED_ACCENTS = /\p{M}{9}/u;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Tidies a typed name, or gives null. Its length counts characters as a reader sees them. */
export function readName(typed: string): string | null {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  if (name.length > MAX_NAME_UNITS || UNSAFE.test(name) || STACKED_ACCENTS.test(name)) return null;
  const length = [...new Intl.Segmenter().segment(name)].length;
  return length <= MAX_NAME_LENGTH && VISIBLE.test(name) ? name : null;
}

/** Makes a text one line, with a single space for each run of white space or unsafe characters. */
export function oneLine(typed: string): string {
  return typed.replace(new RegExp(`(?:${UNSAFE.source}|\\s)+`, "gu"), " ").trim();
}
