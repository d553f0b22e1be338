import type { HeaderSource } from "./exchange";

export const GUEST_COOKIE = "sobremesa_guest";

/** The longest that browsers keep one. Each new game renews it. */
const COOKIE_DAYS = 400;

export function isSecure(origin: string): boolean {
  return origin.startsWith("https:");
}

/** Under that prefix, no subdomain and no plain-HTTP page can plant a session of its own. */
export function sessionCookieName(origin: string): string {
  return `${isSecure(origin) ? "__Host-" : ""}sobremesa_session`;
}

/** Only a bearer token is ours: a proxy in front may use Basic for its own password. */
export function bearerOf(headers: HeaderSource): string | null {
  return /^Bearer\b\s*(.*)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? null;
}

export function cookieOf(headers: HeaderSource, name: string): string | undefined {
  const cookies = headers.get("cookie")?.split(/;\s*/);
  return cookies?.find((cookie) => cookie.startsWith(`${name}=`))?.slice(name.length + 1);
}

/** With no token, it has the browser forget its guest. */
export function guestCookie(token: string | null, origin: string): string {
  const seconds = token === null ? 0 : COOKIE_DAYS * 86_400;
  const secure = isSecure(origin) ? "; Secure" : "";
  return `${GUEST_COOKIE}=${token ?? ""}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax${secure}`;
}
