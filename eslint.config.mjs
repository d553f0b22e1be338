import { readdirSync } from "node:fs";
import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const PURE_LAYERS = [
  "lib/games",
  "lib/rooms",
  "lib/i18n",
  "lib/api",
  "lib/questions",
  "lib/reports",
];
const BROWSER_LAYERS = ["lib/client", "store", "hooks", "components"];

const BANK_READERS = ["lib/server", "lib/questions"];

/** Each folder of `lib/games` is a game, except the one that all games of questions share. */
const GAMES = readdirSync(new URL("lib/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "questions")
  .map(({ name }) => name);

const screensOf = (game) => `components/${game}`;
const messagesOf = (game) => `${game}{,-*}.ts`;
const foldersOf = (game) => [
  `lib/games/${game}`,
  `lib/server/games/${game}`,
  `lib/i18n/${messagesOf(game)}`,
  screensOf(game),
];
const ANY_GAME = GAMES.flatMap(foldersOf);

/**
 * Keeps a layer, or only those `files` of it, from importing the named folders, by alias or by
 * relative path. A later boundary replaces an earlier one.
 */
function boundary(layer, folders, patterns = [], files = "**") {
  const zones = folders.map((from) => ({ target: layer, from }));
  if (!BANK_READERS.some((reader) => layer.startsWith(reader))) {
    const message = "The bank holds the answers, so only the server may import it.";
    zones.push({
      target: layer,
      from: "lib/questions",
      except: ["./packs"],
      message,
    });
  }
  if (!layer.startsWith("lib/server")) {
    const message = "The catalog brings every game, so only the server may import it.";
    zones.push({ target: layer, from: "lib/server/games/catalog.ts", message });
  }
  return {
    files: [`${layer}/${files}`],
    rules: {
      "import/no-restricted-paths": ["error", { zones }],
      "no-restricted-imports": ["error", { patterns }],
    },
  };
}

function otherGamesThan(game) {
  return GAMES.filter((other) => other !== game).flatMap(foldersOf);
}

const onlyZod = { regex: "^(?!\\.|@/|zod$)", message: "Pure layers use no package but zod." };
const noNode = { regex: "^node:", message: "Browser code cannot use Node." };
const noFramework = {
  regex: "^(?!next-auth/jwt$)(next|react)(/|-|$)",
  message: "Only the route adapters know Next.",
};
const outsideServer = ["app", ...BROWSER_LAYERS];
const outsideBrowser = ["lib/server", "app"];
const impure = ["lib/server", ...outsideServer];
const outsideQuestions = [...impure, "lib/rooms", "lib/api", "lib/i18n"];
const outsideGames = [...outsideQuestions, "lib/questions"];

/** Selects `game`, `gameId` or `room.game`, with or without its `id`. */
function isGame(node) {
  const named = (path) => [path, `${path}.property`].map((each) => `[${each}.name=/^game(Id)?$/]`);
  const ids = named(`${node}.object`).map((each) => `${each}[${node}.property.name="id"]`);
  return `:matches(${[...named(node), ...ids]})`;
}

export default defineConfig(
  globalIgnores([
    ".next",
    ".data",
    "dist",
    "coverage",
    "next-env.d.ts",
    "test-results",
    "playwright-report",
  ]),
  next,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "react/no-danger": "error",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": "error",
    },
  },
  // Its inner loops index typed arrays, which TypeScript takes to be possibly undefined.
  {
    files: ["lib/games/y/engine/**", "bench/y/training/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  boundary("lib/games", [...outsideGames, ...ANY_GAME], [onlyZod]),
  ...GAMES.map((game) =>
    boundary(`lib/games/${game}`, [...outsideGames, ...otherGamesThan(game)], [onlyZod]),
  ),
  boundary(
    "lib/rooms",
    [...impure, "lib/api", "lib/i18n", "lib/questions"],
    [
      onlyZod,
      {
        regex: "games/(?!(game|questions/dealing|result|random|thinker)$)",
        message: "Rooms know only the game contract.",
      },
    ],
  ),
  boundary("lib/i18n", [...impure, ...ANY_GAME], [onlyZod]),
  ...GAMES.map((game) =>
    boundary("lib/i18n", [...impure, ...otherGamesThan(game)], [onlyZod], messagesOf(game)),
  ),
  boundary("lib/api", [...impure, ...ANY_GAME], [onlyZod]),
  boundary("lib/reports", [...impure, ...ANY_GAME], [onlyZod]),
  boundary("lib/questions", [...outsideQuestions, ...ANY_GAME], [onlyZod]),
  // The readers of question files run in a worker, on libraries, and answer in the wire's own shape.
  boundary("lib/questions/packs/{read,export}", [...impure, "lib/rooms", ...ANY_GAME], [noNode]),
  boundary("app", []),
  boundary("lib/server", [...outsideServer, ...ANY_GAME], [noFramework]),
  boundary("lib/server/games", outsideServer, [noFramework]),
  boundary("lib/server/endpoints", outsideServer, [noFramework], "index.ts"),
  ...GAMES.map((game) =>
    boundary(
      `lib/server/games/${game}`,
      [...outsideServer, ...otherGamesThan(game)],
      [noFramework],
    ),
  ),
  {
    files: ["lib/{rooms,api,questions,server}", ...BROWSER_LAYERS].map((layer) => `${layer}/**`),
    ignores: ["lib/server/games", ...GAMES.map(screensOf)].map((folder) => `${folder}/**`),
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          `BinaryExpression${isGame("left")}[right.type="Literal"][right.raw=/^"/]`,
          `SwitchStatement${isGame("discriminant")}`,
        ].map((selector) => ({
          selector,
          message: "Ask the game, through its contract, and not its name.",
        })),
      ],
    },
  },
  {
    files: ["lib/server/http/{next-handlers,browser-session}.ts"],
    rules: { "no-restricted-imports": "off" },
  },
  // Each of these may import only those before it.
  ...BROWSER_LAYERS.map((layer, index) =>
    boundary(layer, [...outsideBrowser, ...BROWSER_LAYERS.slice(index + 1), ...ANY_GAME], [noNode]),
  ),
  // The browser's client takes its types, and nothing else, from the server's list of endpoints.
  boundary(
    "lib/client",
    ["app", ...BROWSER_LAYERS.slice(1), ...ANY_GAME],
    [noNode],
    "endpoints.ts",
  ),
  {
    files: ["lib/client/endpoints.ts"],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        { patterns: [{ regex: "/server/", allowTypeImports: true }] },
      ],
    },
  },
  boundary("components/catalog", outsideBrowser, [noNode]),
  // A lesson is a Party of Versus, and the pages of packs and rooms open its screens.
  boundary("components/party", [...outsideBrowser, ...otherGamesThan("versus")], [noNode]),
  ...GAMES.map((game) =>
    boundary(screensOf(game), [...outsideBrowser, ...otherGamesThan(game)], [noNode]),
  ),
  {
    files: PURE_LAYERS.map((layer) => `${layer}/**`),
    rules: {
      "no-restricted-globals": [
        "error",
        ...["Date", "performance", "setTimeout", "setInterval", "crypto", "fetch"],
        ...["process", "Buffer", "window", "document", "navigator", "localStorage", "globalThis"],
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
