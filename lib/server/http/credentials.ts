import type { HeaderSource } from "./exchange";

const COOKIE = "sobremesa_guest";
const COOKIE_PATTERN = new RegExp(`(?:^|;\\s*)${COOKIE}=([^;]+)`);

/** The longest that browsers keep one. Each new game renews it. */
const COOKIE_DAYS = 400;

export type Credential = { token: string; from: "header" | "cookie" };

export function credentialOf(headers: HeaderSource): Credential | null {
  // Only a bearer token is ours: a proxy in front may use Basic for its own password.
  const bearer = /^Bearer\b\s*(.*)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (bearer !== undefined) return { token: bearer, from: "header" };
  const cookie = COOKIE_PATTERN.exec(headers.get("cookie") ?? "")?.[1];
  return cookie === undefined ? null : { token: cookie, from: "cookie" };
}

export function guestCookie(token: string, origin: string): string {
  const secure = origin.startsWith("https:") ? "; Secure" : "";
  return `${COOKIE}=${token}; Path=/; Max-Age=${COOKIE_DAYS * 86_400}; HttpOnly; SameSite=Lax${secure}`;
}
