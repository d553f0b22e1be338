import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { accept, refuse, type Result } from "../../games/result";
import { isAccountToken } from "../accounts/sessions";
import type { App, Services } from "../app";
import { isBotToken } from "../bots/store";
import {
  bearerOf,
  cookieOf,
  GUEST_COOKIE,
  sessionCookieName,
  type Incoming,
} from "../http/headers";
import { isCrossOrigin } from "../http/origin";
import { memoised } from "../once";
import { readGuest, type Caller } from "./tokens";

export type Identified = Result<Caller | null, "unauthorized" | "wrong-origin">;

/**
 * Finds who is calling, from a bearer token or else a cookie. A wrong token is refused. A stale
 * cookie counts as no identity, so that its browser is given a new one.
 */
export async function identify(
  { services, config }: App,
  request: Incoming,
  origin: string,
): Promise<Identified> {
  if (!services) return accept(null);
  const bearer = bearerOf(request.headers);
  if (bearer !== null) {
    const caller = await callerOf(services, bearer);
    return caller ? accept(caller) : refuse("unauthorized");
  }

  const name = sessionCookieName(origin);
  const session = cookieOf(request.headers, name);
  const guest = cookieOf(request.headers, GUEST_COOKIE);
  if (!session && !guest) return accept(null);
  if (isCrossOrigin(request, config)) return refuse("wrong-origin");
  const token = session && (await tokenInCookie(name, session, await services.secret()));
  const account = token ? await callerOf(services, token) : null;
  return accept(account ?? (guest ? await guestOf(services, guest) : null));
}

function callerOf(services: Services, token: string): Promise<Caller | null> | null {
  const { sessions, botTokens } = services;
  if (isBotToken(token)) return botTokens && botTokens.callerOf(token);
  if (isAccountToken(token)) return sessions && sessions.callerOf(token);
  return guestOf(services, token);
}

/** A guest sends the same token with every request, so its signature is checked once. */
const guestReaderFor = memoised((secret) => memoised((token) => readGuest(token, secret)));

/** A guest's token ends when that guest joins an account. */
async function guestOf({ sessions, secret }: Services, token: string): Promise<Caller | null> {
  const guest = guestReaderFor(await secret())(token);
  if (!guest || !sessions) return guest;
  const { mergedGuests } = sessions;
  return (mergedGuests.hasByMemory(guest.id) ?? (await mergedGuests.has(guest.id))) ? null : guest;
}

/** Decrypting a cookie takes about a millisecond, which is as much as a whole poll. */
const decodedCookies = new LRUCache<string, string>({ max: 10_000 });

/** The account's token inside next-auth's cookie, or null if the cookie is invalid or has expired. */
async function tokenInCookie(name: string, value: string, secret: string): Promise<string | null> {
  const key = `${secret} ${value}`;
  const known = decodedCookies.get(key);
  if (known) return known;
  const claims = await decode({ token: value, secret, salt: name }).catch(() => null);
  if (typeof claims?.token !== "string") return null;
  decodedCookies.set(key, claims.token);
  return claims.token;
}
