import * as z from "zod";
import { refuse } from "../../games/result";
import { endpoint, PUBLIC, type Endpoint } from "./endpoint";

/** So that a program which mistypes a route gets the usual error, and not a page. */
export const unknownRoute = endpoint({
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

/** Of the endpoints at one path, the one with that method; or else one that refuses it. */
export function endpointFor(method: string, atPath: readonly Endpoint[]): Endpoint {
  const found = atPath.find((each) => each.method === method);
  if (found || atPath.length === 0) return found ?? unknownRoute;
  const allow = atPath.map((each) => each.method);
  return { ...unknownRoute, run: async () => ({ ...refuse("method-not-allowed"), allow }) };
}
