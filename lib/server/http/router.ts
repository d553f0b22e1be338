import * as z from "zod";
import { refuse } from "../../games/result";
import { endpoint, PUBLIC, type Endpoint } from "./endpoint";

/** Answers a mistyped route with the usual JSON error, where Next would answer with a page. */
export const unknownRoute: Endpoint = endpoint({
  name: "unknownRoute",
  summary: "Any other path",
  errors: ["route-not-found"],
  method: "GET",
  path: "/api/*",
  access: PUBLIC,
  input: z.object({}),
  output: z.never(),
  run: async () => refuse("route-not-found"),
});

/**
 * Finds the endpoint for a request, or null if none has its path. Where only the method is wrong,
 * it gives an endpoint that refuses the request and lists the right methods.
 */
export type Router = (method: string, url: string) => Endpoint | null;

/** A fixed path wins over one with a parameter: `/api/packs/preview` is not the pack "preview". */
export function routerFor(endpoints: readonly Endpoint[]): Router {
  const withParams = endpoints.filter(({ path }) => path.includes("{"));
  const fixed = new Map<string, Endpoint[]>();
  for (const each of endpoints.filter((each) => !withParams.includes(each))) {
    fixed.set(each.path, [...(fixed.get(each.path) ?? []), each]);
  }

  return (method, url) => {
    const atPath = fixed.get(pathOf(url)) ?? withParams.filter(({ path }) => matchPath(path, url));
    const found = atPath.find((each) => each.method === method);
    if (found || atPath.length === 0) return found ?? null;
    const allow = atPath.map((each) => each.method);
    return { ...unknownRoute, run: async () => ({ ...refuse("method-not-allowed"), allow }) };
  };
}

/**
 * The parameters of a URL that fits a path such as `/v1/ybot/choose/{bot_id}`, or null if it does not
 * fit. They stay percent-encoded, since no valid parameter has a character that needs encoding.
 */
export function matchPath(path: string, url: string): Record<string, string> | null {
  const wanted = path.split("/");
  const given = pathOf(url).split("/");
  if (wanted.length !== given.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index];
    if (part.startsWith("{") && value) params[part.slice(1, -1)] = value;
    else if (part !== value) return null;
  }
  return params;
}

/** Node gives a URL without its origin, and Next gives it with one. */
function pathOf(url: string): string {
  return url.replace(/^\w+:\/\/[^/]*|\?.*/g, "");
}
