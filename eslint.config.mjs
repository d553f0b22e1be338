import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const PURE_LAYERS = ["lib/games", "lib/rooms", "lib/i18n", "lib/api", "lib/questions"];
const BROWSER_LAYERS = ["lib/client", "components", "hooks", "store"];

const BANK_READERS = ["lib/server", "lib/questions", "lib/questions/packs/read"];

/** Keeps a layer from importing the named folders, by alias or by relative path. */
function boundary(layer, folders, patterns = []) {
  const zones = folders.map((from) => ({ target: layer, from }));
  if (!BANK_READERS.includes(layer)) {
    const message = "The bank holds the answers, so only the server may import it.";
    zones.push({
      target: layer,
      from: "lib/questions",
      except: ["./number.ts", "./packs"],
      message,
    });
  }
  return {
    files: [`${layer}/**`],
    rules: {
      "import/no-restricted-paths": ["error", { zones }],
      "no-restricted-imports": ["error", { patterns }],
    },
  };
}

const onlyZod = { regex: "^(?!\\.|@/|zod$)", message: "Pure layers use no package but zod." };
const noNode = { regex: "^node:", message: "Browser code cannot use Node." };
const noFramework = {
  regex: "^(?!next-auth/jwt$)(next|react)(/|-|$)",
  message: "Only the route adapters know Next.",
};
const impure = ["lib/server", "app", ...BROWSER_LAYERS];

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
  boundary("lib/games", [...impure, "lib/rooms", "lib/api", "lib/i18n"], [onlyZod]),
  boundary(
    "lib/rooms",
    [...impure, "lib/api", "lib/i18n"],
    [
      onlyZod,
      {
        regex: "games/(.+/|(?!(game|question|result|random|thinker)$))",
        message: "Rooms know only the game contract.",
      },
    ],
  ),
  boundary("lib/i18n", impure, [onlyZod]),
  boundary("lib/api", impure, [onlyZod]),
  boundary("lib/questions", [...impure, "lib/rooms", "lib/api", "lib/i18n"], [onlyZod]),
  // The readers of question files run in a worker, on libraries, and answer in the wire's own shape.
  boundary("lib/questions/packs/read", [...impure, "lib/rooms"], [noNode]),
  boundary("app", []),
  boundary("lib/server", ["app", ...BROWSER_LAYERS], [noFramework]),
  {
    files: ["lib/server/http/{route,browser-session}.ts"],
    rules: { "no-restricted-imports": "off" },
  },
  ...BROWSER_LAYERS.map((layer) => boundary(layer, ["lib/server", "app"], [noNode])),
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
