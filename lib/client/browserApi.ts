import { negotiateLocale } from "../i18n/locale";
import { createApi } from "./api";

/** `navigator.cookieEnabled` can be true in a browser that blocks them for this site. */
function keepsCookies(): boolean {
  document.cookie = "probe=1; Max-Age=5; SameSite=Lax";
  return document.cookie.includes("probe=1");
}

export const api = createApi({
  fetch: (input, init) => fetch(input, init),
  locale: () => negotiateLocale(document.documentElement.lang),
  keepsCookies,
});
