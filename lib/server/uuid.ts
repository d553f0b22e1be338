/** A UUID of version 8 from a hash in hexadecimal, where one that is drawn at random has version 4. */
export function uuidFrom(hash: string): string {
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Any other text would fail a query on a `uuid` column, and not merely match nothing. */
export function isUuid(text: string): boolean {
  return UUID.test(text);
}
