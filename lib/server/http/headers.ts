import { memoised } from "../once";
import type { Signal } from "../time";

export type HeaderSource = Pick<Headers, "get">;

/** The parts of a request that endpoints need. A web `Request` has them all. */
export type Incoming = {
  readonly method: string;
  readonly url: string;
  readonly headers: HeaderSource;
  readonly body: AsyncIterable<Uint8Array> | null;
  /** Aborted when the client disconnects. */
  readonly signal: Signal;
};

export type Outgoing = {
  status: number;
  headers: Record<string, string>;
  body: string | Buffer<ArrayBuffer> | null;
};

export const GUEST_COOKIE = "sobremesa_guest";

/** The longest that browsers keep a cookie. Each new game renews it. */
const COOKIE_DAYS = 400;

export function isSecure(origin: string): boolean {
  return origin.startsWith("https:");
}

/** The `__Host-` prefix stops a subdomain or a plain-HTTP page from planting a session cookie. */
export function sessionCookieName(origin: string): string {
  return `${isSecure(origin) ? "__Host-" : ""}sobremesa_session`;
}

/** Any other kind of `Authorization` is ignored, since a proxy may use Basic for its own password. */
export function bearerOf(headers: HeaderSource): string | null {
  return /^Bearer\b\s*(.*)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? null;
}

export function cookieOf(headers: HeaderSource, name: string): string | undefined {
  return cookiesIn(headers.get("cookie") ?? "").get(name);
}

/** Of two cookies with one name the first is kept, since a browser sends the more specific one first. */
const cookiesIn = memoised((header): ReadonlyMap<string, string> => {
  const pairs = header.split(/;\s*/).map((cookie) => {
    const [name = "", ...value] = cookie.split("=");
    return [name, value.join("=")] as const;
  });
  return new Map(pairs.reverse());
});

/** The `Set-Cookie` value for a guest's token. A null token deletes the cookie. */
export function guestCookie(token: string | null, origin: string): string {
  const seconds = token === null ? 0 : COOKIE_DAYS * 86_400;
  const secure = isSecure(origin) ? "; Secure" : "";
  return `${GUEST_COOKIE}=${token ?? ""}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax${secure}`;
}

/**
 * Any page may call the API with a bearer token or with no identity. Under the wildcard a browser
 * shows no page the reply to a request with cookies, and `identify` refuses such a request anyway.
 */
export const CORS_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "retry-after, x-request-id",
};

export const PREFLIGHT_HEADERS = {
  ...CORS_HEADERS,
  "access-control-allow-methods": "GET, POST",
  "access-control-allow-headers": "authorization, content-type, accept-language",
  "access-control-max-age": "86400",
};

/**
 * A user agent also names the browsers that it descends from, so the first match here is the right
 * one.
 */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Such as "Firefox, Android", for the list of sessions. It never repeats the caller's own text. */
export const deviceOf = memoised((userAgent): string | null => {
  const named = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, sign]) => sign.test(userAgent))?.[0] ?? [],
  );
  return named.join(", ") || null;
});
