import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";

/** Opening one takes about a millisecond, which is as much as a whole poll. */
const opened = new LRUCache<string, string>({ max: 10_000 });

/** The account's token inside next-auth's cookie. Null where that is not ours, or has expired. */
export async function tokenInCookie(
  name: string,
  value: string,
  secret: string,
): Promise<string | null> {
  const key = `${secret} ${value}`;
  const known = opened.get(key);
  if (known) return known;
  const claims = await decode({ token: value, secret, salt: name }).catch(() => null);
  if (typeof claims?.token !== "string") return null;
  opened.set(key, claims.token);
  return claims.token;
}
