import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "@/bench/rooms/scratch";
import config from "@/knip.json";

const FILES = {
  "knip.json": JSON.stringify({ include: config.include, rules: config.rules }),
  "package.json": JSON.stringify({ type: "module", dependencies: { idle: "1" } }),
  "index.ts": `import { used } from "./ring"; export const back = used;`,
  "ring.ts": `import { back } from "./index"; export const used = () => back, spare = 1;`,
  "orphan.ts": "export {};",
};

// Knip's `include` replaces its default checks, so one that names only `cycles` passes anything unused.
test("the check for unused code finds a file, a dependency, an export and a cycle", () => {
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  const knip = resolve("node_modules/knip/bin/knip.js");
  const { status, stdout } = spawnSync(process.execPath, [knip], { cwd, encoding: "utf8" });
  for (const found of ["orphan.ts", "idle", "spare", "Circular"]) expect(stdout).toContain(found);
  expect(status).toBe(1);
});
