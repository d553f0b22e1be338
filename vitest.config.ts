import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const testFile = (name: string): string => `tests/${name}.test.ts`;

/** The long suites, longest first. `npm test` leaves them out, and `npm run test:slow` runs them. */
const SLOW = [
  "server/limits",
  "malformed/endpoints",
  "simulation/simulation",
  "simulation/bugs",
  "backup/backup",
  "y/engine",
  "storage/embedded",
  "bots/examples",
  "games/fleet-computer",
  "y/command-line",
  "release/release",
  "games/conformance",
  "y/match-players",
  "server/timekeeping",
  "openapi/client",
  "y/traps",
  "y/engine-variants",
  "accounts/large-replies",
  "y/search",
  "packs/read-limits",
  "storage/embedded-thread",
  "y/match",
  "client/call-types",
  "y/puzzles",
  "arena/balance",
  "openapi/games",
  "storage/embedded-lock",
  "games/fleet-review",
  "y/training",
  "package/prepare",
  "records/migration",
].map(testFile);

/**
 * These replace modules or globals, so each gets a worker of its own. All other files share a
 * worker's modules, which saves importing the server again for each.
 */
const ISOLATED = [
  "client/{account,daily,follower,matchmaking,poller,server-storage,smallest-game,storage,thinking,uploads}",
  "fleet-ui/stored",
  "malformed/browser",
  "server/routes",
  "y/network",
].map(testFile);

/** Starts the longest files first. With no earlier run to go by, Vitest would guess from their size. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const slow = [...SLOW, testFile("services/power-cut")].flatMap((path) =>
      sorted.filter(({ moduleId }) => moduleId.endsWith(path)),
    );
    const isolated = sorted.filter(({ project }) => project.name === "isolated");
    return [...new Set([...isolated, ...slow, ...sorted])];
  }
}

const sharingWorkers = { isolate: false, globalSetup: "tests/support/blank-database.ts" };

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    setupFiles: ["tests/support/seed.ts"],
    // The default leaves one core idle, which is half of a machine with two.
    maxWorkers: "100%",
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      // The screens are tested in a browser, where coverage is not counted.
      include: ["{bin,lib,store}/**/*.ts"],
      reporter: ["text-summary", ["text-summary", { file: "summary.txt" }], "html"],
    },
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/services/**", ...ISOLATED, ...SLOW],
          ...sharingWorkers,
        },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      { extends: true, test: { name: "slow", include: SLOW, ...sharingWorkers } },
      { extends: true, test: { name: "services", include: ["tests/services/**/*.test.ts"] } },
    ],
  },
});
