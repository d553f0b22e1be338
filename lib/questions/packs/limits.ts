export const MB = 1024 * 1024;

export const PACK_LIMITS = {
  fileBytes: 2 * MB,
  unpackedBytes: 20 * MB,
  /** As JSON, which is wordier than the file that it came from. */
  savedBytes: 4 * MB,
  questions: 5000,
  options: 12,
  /** In characters. */
  name: 60,
  text: 1000,
  option: 300,
  label: 60,
  /** For each player. */
  packs: 20,
  quotaBytes: 10 * MB,
} as const;
