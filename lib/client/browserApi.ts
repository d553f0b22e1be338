import { negotiateLocale } from "../i18n/messages";
import { createApi } from "./api";

/** `navigator.cookieEnabled` can be true in a browser that blocks them for this site. */
function keepsCookies(): boolean {
  document.cookie = "probe=1; Max-Age=5; SameSite=Lax";
  return document.cookie.includes("probe=1");
}

const keysInMemory = new Map<string, string>();

/** Session storage keeps them through a reload. It may be blocked, and then memory has to do. */
const keys = {
  get(code: string): string | undefined {
    try {
      return keysInMemory.get(code) ?? sessionStorage.getItem(`sobremesa:key:${code}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  set(code: string, key: string): void {
    keysInMemory.set(code, key);
    try {
      sessionStorage.setItem(`sobremesa:key:${code}`, key);
    } catch {
      // Someone who came by the link still has the key in the page's address.
    }
  },
};

export const api = createApi({
  fetch: (input, init) => fetch(input, init),
  locale: () => negotiateLocale(document.documentElement.lang),
  keepsCookies,
  origin: () => location.origin,
  keys,
});
