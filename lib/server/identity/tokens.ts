import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import * as z from "zod";
import type { Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";

type Named = { id: PlayerId; name: string };
type GuestCaller = Named & { kind: "guest" };
export type AccountCaller = Named & {
  kind: "account";
  email: string;
  sessionId: string;
  /** The ids of the guests that were merged into this account, whose seats it now holds. */
  formerIds: readonly PlayerId[];
};
export type BotCaller = Named & {
  kind: "bot";
  owner: PlayerId;
  /** When the bot last polled for its events, and for which games. */
  seenAt: Instant;
  games: readonly string[];
};

/** Who is making a request. */
export type Caller = GuestCaller | AccountCaller | BotCaller;

/** The part of a caller that may be shown in a reply. */
export function playerOf({ id, name, kind }: Caller): Named & Pick<Caller, "kind"> {
  return { id, name, kind };
}

const GUEST_PREFIX = "g1";
const guestClaims = z.object({ id: z.string(), name: z.string() });

/** A guest is only this signed token, so making one needs no database. */
export function signGuest({ id, name }: GuestCaller, secret: string): string {
  return guestToken(Buffer.from(JSON.stringify({ id, name })).toString("base64url"), secret);
}

export function readGuest(token: string, secret: string): GuestCaller | null {
  const [, body = ""] = token.split(".");
  const given = Buffer.from(token);
  const expected = Buffer.from(guestToken(body, secret));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  const claims = guestClaims.parse(JSON.parse(Buffer.from(body, "base64url").toString()));
  return { kind: "guest", ...claims };
}

function guestToken(body: string, secret: string): string {
  const payload = `${GUEST_PREFIX}.${body}`;
  return `${payload}.${signature(payload, secret, "base64url")}`;
}

export function signature(text: string, secret: string, as: "hex" | "base64url"): string {
  return createHmac("sha256", secret).update(text).digest(as);
}

/** A token of 256 random bits, and the hash that is stored in its place. */
export function newToken(prefix: string): { token: string; tokenHash: string } {
  const token = `${prefix}.${randomBytes(32).toString("base64url")}`;
  return { token, tokenHash: hashOfToken(token) };
}

export function hashOfToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
