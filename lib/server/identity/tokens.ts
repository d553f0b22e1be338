import { createHmac, timingSafeEqual } from "node:crypto";
import * as z from "zod";
import type { Person } from "../../rooms/events";

/** Who is making a request. */
export type Caller = Person & { name: string };

const PREFIX = "g1";
const claims = z.object({ id: z.string(), name: z.string() });

/** A guest is only this signed token, so knowing one costs no read, and needs no database. */
export function signGuest({ id, name }: Caller, secret: string): string {
  const payload = `${PREFIX}.${Buffer.from(JSON.stringify({ id, name })).toString("base64url")}`;
  return `${payload}.${signature(payload, secret)}`;
}

export function readGuest(token: string, secret: string): Caller | null {
  const [, body = ""] = token.split(".");
  const given = Buffer.from(token);
  const expected = Buffer.from(`${PREFIX}.${body}.${signature(`${PREFIX}.${body}`, secret)}`);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  return { kind: "guest", ...claims.parse(JSON.parse(Buffer.from(body, "base64url").toString())) };
}

function signature(payload: string, secret: string): string {
  return createHmac("sha256", secret).update(payload).digest("base64url");
}
