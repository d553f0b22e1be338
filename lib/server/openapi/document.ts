import manifest from "../../../package.json";
import type { App } from "../app";
import { GUIDES } from "../games/guides";
import type { Endpoint } from "../http/endpoint";
import { browserRoutes } from "./browser-routes";
import { Components } from "./components";
import { ERROR_SCHEMAS, errorExamples } from "./errors";
import { addGames } from "./game-schemas";
import { introductionTo } from "./introduction";
import { operationOf } from "./operation";
import { sampleOf } from "./sample";
import { TOPICS } from "./topics";

export type OpenApiDocument = { openapi: string; [part: string]: unknown };

export function documentOf(
  endpoints: readonly Endpoint[],
  { catalog, deal }: Pick<App, "catalog" | "deal">,
): OpenApiDocument {
  const terms = catalog.flatMap(({ id }) => GUIDES[id]?.terms ?? []);
  const components = new Components(terms);
  const samples = new Map(catalog.map((game) => [game, sampleOf(game, deal)]));
  addGames(components, samples);
  for (const [name, schema] of Object.entries(ERROR_SCHEMAS)) components.add(name, schema);

  const routes = endpoints.map((endpoint) => ({
    ...endpoint,
    operation: operationOf(endpoint, { components, samples }),
  }));
  const paths: Record<string, object> = {};
  for (const { method, path, operation } of [...routes, ...browserRoutes()]) {
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
  }
  const byName = Object.entries(components.schemas).sort(([a], [b]) => a.localeCompare(b, "en"));
  const document = {
    openapi: "3.1.0",
    info: {
      title: "Sobremesa",
      version: manifest.version,
      description: introductionTo(catalog),
      license: { name: manifest.license, identifier: manifest.license },
    },
    servers: [{ url: "/" }],
    tags: TOPICS.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      securitySchemes: {
        token: {
          type: "http",
          scheme: "bearer",
          description:
            "A guest's, an account's or a bot's. A wrong one is a 401, even where optional.",
        },
      },
      schemas: Object.fromEntries(byName),
      examples: errorExamples(),
    },
  };
  return JSON.parse(JSON.stringify(document, unwrapped));
}

/** Descriptions are wrapped in the source, and Swagger UI would break the line at each wrap. */
function unwrapped(key: string, value: unknown): unknown {
  if (key !== "description" || typeof value !== "string") return value;
  return value.replace(/(?<!\n)\n(?!\n|- |\d\. |\|)/g, " ");
}
