import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const FOLDERS = ["app", "bench", "bin", "components", "hooks", "lib", "scripts", "store"];

/** One import cycle among these files, or null. Knip would miss one that goes through a type. */
function findCycle(sources: Map<string, string>): string[] | null {
  const importsOf = (file) =>
    ts.preProcessFile(sources.get(file)).importedFiles.flatMap(({ fileName: name }) => {
      if (!/^(\.|@\/)/.test(name)) return [];
      const path = name.startsWith("@/") ? name.slice(2) : posix.join(file, "..", name);
      const candidates = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"].map((end) => path + end);
      return candidates.find((each) => sources.has(each)) ?? [];
    });
  const cleared = new Set();
  function follow(file, trail) {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return null;
    for (const next of importsOf(file)) {
      const cycle = follow(next, [...trail, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
    return null;
  }
  return [...sources.keys()].reduce((cycle, file) => cycle ?? follow(file, []), null);
}

test("a cycle is found through a type and through a dynamic import", () => {
  const sources = new Map([
    ["lib/a.ts", 'import type { B } from "./b";'],
    ["lib/b/index.ts", 'export const load = () => import("@/lib/a");'],
  ]);
  expect(findCycle(sources)).toEqual(["lib/a.ts", "lib/b/index.ts", "lib/a.ts"]);
});

test("the source has no import cycle", () => {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map(
      (name) => `${folder}/${name.replaceAll(sep, "/")}`,
    ),
  ).filter((file) => /\.(tsx?|mjs)$/.test(file) && !file.includes("node_modules"));
  expect(findCycle(new Map(files.map((file) => [file, readFileSync(file, "utf8")])))).toBeNull();
});
