/** A UUID of version 8 from a hash in hexadecimal, where one that is drawn at random has version 4. */
export function uuidFrom(hash: string): string {
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
