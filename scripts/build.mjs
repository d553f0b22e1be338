import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./install.mjs";
import { isMain, ROOT, run } from "./project.mjs";

const SOURCES = [
  ...["app", "components", "hooks", "lib", "public", "store"],
  ...["instrumentation.ts", "proxy.ts", "next.config.mjs", "postcss.config.mjs"],
  ...["package.json", "package-lock.json", "tsconfig.json"],
];
const STAMP = join(ROOT, ".next", "sources.sha256");

/** @returns {void} */
export function ensureBuilt() {
  const current = existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint();
  // `VERCEL=1` here only imitates that host; the build must still be one that this machine serves.
  if (!current) build({ ...process.env, VERCEL: undefined }, { quiet: true });
}

/**
 * @param {NodeJS.ProcessEnv} environment
 * @param {{ quiet: boolean }} options
 * @returns {void}
 */
function build(environment, { quiet }) {
  ensureInstalled({ tools: true });
  console.log(
    "Building the app. This takes a minute, and happens again only when its source changes.",
  );
  const sources = fingerprint();
  rmSync(STAMP, { force: true });
  run(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
    env: { ...environment, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
    quiet,
  });
  writeFileSync(STAMP, sources);
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesUnder)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

if (isMain(import.meta.url)) {
  ensureInstalled({ tools: true });
  if (process.argv.includes("--if-needed")) ensureBuilt();
  else build(process.env, { quiet: false });
}
