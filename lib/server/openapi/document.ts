import manifest from "../../../package.json";
import type { Catalog } from "../../games/game";
import type { App } from "../app";
import { MAX_OPEN_ROOMS } from "../bots/inbox";
import { MAX_BODY_BYTES } from "../http/body";
import { Components, pascalCase } from "./components";
import { addErrors, errorExamples } from "./errors";
import { aboutGame, addGames } from "./games";
import { operationOf, pathParameters, type Topic } from "./operation";
import { sampleOf } from "./sample";

export type OpenApiDocument = { openapi: string; [part: string]: unknown };

type Route = { method: string; path: string; operation: object };

const BROWSER_TOPIC = {
  name: "Browser",
  description: "Routes for the app's own pages. A program needs none of these.",
};

/** The routes that Next serves and that are not endpoints: method, path, name, summary and the type of the reply. */
const BROWSER_ROUTES = [
  ["get", "/api/auth/csrf", "getCsrfToken", "Get the token that the next two need"],
  [
    "post",
    "/api/auth/callback/credentials",
    "openBrowserSession",
    "Give a mailed code for a cookie",
  ],
  ["post", "/api/auth/signout", "closeBrowserSession", "End the cookie's session"],
  ["get", "/api/auth/session", "getBrowserSession", "Tell whose the cookie is"],
  ["get", "/api/docs", "getDocs", "Show this document in Swagger UI", "text/html"],
  ["get", "/api/docs/{file}", "getDocsFile", "Get Swagger UI's script or its styles", "text/*"],
  ["get", "/offline/pages.json", "listOfflinePages", "List the pages that work offline"],
] as const;

const NEXT_AUTH = `This route is next-auth's, which keeps an account's token in an encrypted cookie for
the browser. A program calls \`verifyCode\` instead, and sends the token that it gets.`;

/** Builds the OpenAPI document from the endpoints' definitions and the games' schemas. */
export function documentOf(
  topics: readonly Topic[],
  { catalog, deal }: Pick<App, "catalog" | "deal">,
): OpenApiDocument {
  const components = new Components();
  const samples = new Map(catalog.map((game) => [game, sampleOf(game, deal)]));
  addGames(components, samples);
  addErrors(components);

  const routes = topics.flatMap((topic) =>
    topic.endpoints.map((endpoint): Route => ({
      ...endpoint,
      operation: operationOf(endpoint, topic, { components, samples }),
    })),
  );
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
    tags: [...topics, BROWSER_TOPIC].map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      securitySchemes: {
        token: {
          type: "http",
          scheme: "bearer",
          description:
            "A guest's, an account's or a bot's token. A wrong one is a 401, even where a token is optional.",
        },
      },
      schemas: Object.fromEntries(byName),
      examples: errorExamples(),
    },
  };
  return JSON.parse(JSON.stringify(document, unwrapped));
}

/** Joins the lines of a description that is wrapped in the source, or Swagger UI would keep the breaks. */
function unwrapped(key: string, value: unknown): unknown {
  if (key !== "description" || typeof value !== "string") return value;
  return value.replace(/(?<!\n)\n(?!\n|- |\d\. |\|)/g, " ");
}

function browserRoutes(): Route[] {
  return BROWSER_ROUTES.map(([method, path, operationId, summary, type = "application/json"]) => ({
    method,
    path,
    operation: {
      operationId,
      summary,
      ...(path.startsWith("/api/auth/") && { description: NEXT_AUTH }),
      tags: [BROWSER_TOPIC.name],
      security: [],
      parameters: pathParameters(path, { file: "The file's name." }),
      responses:
        method === "get"
          ? { 200: { description: "Success.", content: { [type]: {} } } }
          : { default: { description: "A redirect that sets the cookie, or an error." } },
    },
  }));
}

function introductionTo(catalog: Catalog): string {
  const games = catalog.map((game) => {
    const name = pascalCase(game.id);
    const schemas =
      game.seats.max > 1
        ? `Schemas: \`${name}RulesInput\`, \`${name}Action\` and \`${name}View\`.`
        : "It is played through the Solo routes, and has a view only in a replay.";
    return `<details><summary>${game.id}</summary>\n\n${aboutGame(game)}\n\n${schemas}\n\n</details>`;
  });
  return `Every game is played through the same few routes. Bodies are JSON of up to
${MAX_BODY_BYTES / 1024} KB, times are epoch milliseconds, and rows, columns and seats count from 0.

### Play a game

1. \`POST /api/guest\` gives a token. Send it as \`Authorization: Bearer TOKEN\`.
2. \`POST /api/room/create?legal=true\` with \`{"game": "y", "computers": ["easy"]}\` gives a view.
3. While the view's \`toAct\` has its \`seat\`, send one of \`legal\` to
\`POST /api/room/act?legal=true\`, with the view's \`code\` and \`step\`.
4. Otherwise wait at \`GET /api/room/state?legal=true&code=CODE&since=VERSION&wait=25\`.
5. It is over when the view has an \`outcome\`.

Picking at random from \`legal\` plays every game to its end. A 409 means that another player or the
clock came first: get the view again.

### Run a bot

An account makes a bot with \`POST /api/bots\`, and gets its token. The bot then repeats
\`GET /api/bot/events?legal=true&wait=25\`, accepts or declines each of \`challenges\`, and acts in
each of \`turns\`. That shows it as online. \`POST /api/challenge\` challenges another bot or a
built-in level. It may host ${MAX_OPEN_ROOMS.own} open rooms. A match of bots is rated if the game has
a ladder for them, the rules are standard and not \`casual\`, there is a clock, and no two have the
same owner.

### Errors and limits

An error is \`{error, code, message}\`. Each route lists its reasons, and the schema \`Reason\` has
them all. Any other path under \`/api\` is \`route-not-found\`, and any other method is
\`method-not-allowed\`, with \`Allow\`. Every reply has an \`X-Request-Id\`.

Each route lists its limits. A 429 names the \`limit\`, and gives the wait as \`retryAfterMs\` and
as \`Retry-After\`. A bot counts as its own address, wherever it runs. Any page may call these
routes with a token or with no identity; the app's own cookies work only from its own origin.

### The games

${games.join("\n\n")}`;
}
