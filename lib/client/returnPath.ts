const SITE = "http://site.invalid";
const PROFILE = "/me";
const DEAD_ENDS = /^\/(sign-in|register|reset|api)(\/|$)/;

/**
 * Where to go after signing in. Anyone can write `next` into a link, so only a page of this site is
 * accepted.
 */
export function returnPath(next: string | null): string {
  if (!next?.startsWith("/")) return PROFILE;
  try {
    const { origin, pathname, search } = new URL(next, SITE);
    // A path such as `/.//host` comes out as `//host`, which names another site.
    const isOurs = origin === SITE && !pathname.startsWith("//");
    return isOurs && !DEAD_ENDS.test(pathname) ? pathname + search : PROFILE;
  } catch {
    return PROFILE;
  }
}
