export const MB = 1024 * 1024;

export const PACK_LIMITS = {
  fileBytes: 2 * MB,
  unpackedBytes: 20 * MB,
  /** A saved pack is JSON, which is larger than the file that it came from. */
  savedBytes: 4 * MB,
  questions: 5000,
  /** How many of them one match can ask. */
  inOneMatch: 200,
  options: 12,
  /** A question's own time. */
  leastSeconds: 5,
  seconds: 600,
  /** This and the next four are lengths of text, in characters. */
  name: 60,
  text: 1000,
  option: 300,
  typed: 100,
  label: 60,
  /** This and the quota are for each player. */
  packs: 20,
  quotaBytes: 10 * MB,
} as const;

/** Control and zero-width characters, and the two marks that override the direction of text. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\u200b\u202d\u202e\u2060\ufeff]/gu;

/** Trims a text, makes every line break `\n`, and removes what a database would refuse. */
export function tidy(text: string): string {
  if (!/[^ -~¡-ÿ]/.test(text)) return text.trim();
  return text
    .replace(/\r\n|[\r\v\f\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .trim();
}
