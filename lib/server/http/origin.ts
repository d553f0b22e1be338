import { PAGE_ORIGIN_HEADER } from "../../api/constants";
import type { Config } from "../config";
import { memoised } from "../once";
import { isSecure, type HeaderSource, type Incoming } from "./headers";

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:\d+)?$/;

/**
 * The site as the caller knows it, for the links and cookies in their reply. A caller who lies about
 * it misleads only themselves, so it needs no `TRUST_PROXY`. It must never go into a reply or an email
 * to anyone else.
 */
export function originOf(headers: HeaderSource, { publicUrl }: Config): string {
  const page = pageOrigin(headers);
  if (publicUrl && isSecure(publicUrl) && !isPlainHttpElsewhere(page, publicUrl)) return publicUrl;
  return page ?? originFrom(headers, true);
}

/** A page over plain HTTP under another name, such as a LAN address, would drop a Secure cookie. */
function isPlainHttpElsewhere(page: string | null, publicUrl: string): boolean {
  if (!page || isSecure(page) || LOOPBACK.test(page)) return false;
  return new URL(page).hostname !== new URL(publicUrl).hostname;
}

/** Where the app's own page says that it is. Null for a program. */
function pageOrigin(headers: HeaderSource): string | null {
  return readOrigin(headers.get(PAGE_ORIGIN_HEADER) ?? "");
}

const readOrigin = memoised((text): string | null => {
  // Not `canParse`: once optimised, Node 20's passes some Latin-1 text on which `new URL` throws.
  const url = URL.parse(text);
  return url && ["http:", "https:"].includes(url.protocol) ? url.origin : null;
});

/** Next's `request.url` says localhost whatever the caller typed, so this reads the headers. */
function originFrom(headers: HeaderSource, believesProxy: boolean): string {
  const first = (name: string): string | undefined => headers.get(name)?.split(",")[0]?.trim();
  const host = (believesProxy ? first("x-forwarded-host") : undefined) ?? first("host");
  const url = `${first("x-forwarded-proto") === "https" ? "https" : "http"}://${host ?? ""}`;
  return readOrigin(url) ?? "http://localhost";
}

/** Whether a page asked for one host and the request names another, which only a proxy brings about. */
export function wasHostRewritten(headers: HeaderSource): boolean {
  const page = pageOrigin(headers);
  return page !== null && page.slice(page.indexOf("//") + 2) !== headers.get("host");
}

/** The site as a friend's phone can reach it. */
export function shareableOrigin(origin: string, config: Config): string {
  return config.publicUrl ?? (LOOPBACK.test(origin) ? config.lanUrl : null) ?? origin;
}

/** Whether another site's page made the request. A program sends none of these headers, and passes. */
export function isCrossOrigin({ headers, method }: Incoming, config: Config): boolean {
  const site = headers.get("sec-fetch-site");
  const origin = headers.get("origin");
  if (site === "same-origin") return false;
  if (origin === null) return method !== "GET" && site !== null && site !== "none";
  if (origin === config.publicUrl || origin === originFrom(headers, config.trustedProxies > 0)) {
    return false;
  }
  // Over plain HTTP a browser sends no `Sec-Fetch-Site`, and a proxy may have rewritten `Host`.
  return site !== null || origin !== pageOrigin(headers);
}
