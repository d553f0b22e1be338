/** Formats a hexadecimal hash as a UUID of version 8, which no random one (version 4) can equal. */
export function uuidFrom(hash: string): string {
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Check this before querying a `uuid` column, where any other text is an error and not a miss. */
export function isUuid(text: string): boolean {
  return UUID.test(text);
}
