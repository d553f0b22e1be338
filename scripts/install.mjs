import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isMain, ROOT, run, stop } from "./project.mjs";

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Locked */

/**
 * Installs the locked dependencies, unless they are there.
 * @param {{ tools: boolean }} needs Whether the development tools are needed too.
 * @returns {void}
 */
export function ensureInstalled({ tools }) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major * 100 + minor < 2019)
    stop(`Sobremesa needs Node 20.19 or newer; this is ${process.version}.`);

  // npm writes this record last, so an interrupted install counts as none.
  const installed = packagesIn("node_modules/.package-lock.json");
  const complete = Object.entries(packagesIn("package-lock.json"))
    .filter(
      ([path, locked]) =>
        path !== "" && !locked.optional && (tools || !(locked.dev || locked.devOptional)),
    )
    .every(([path, locked]) => installed[path]?.version === locked.version);
  if (complete) return;

  console.log("Installing dependencies. This takes a minute, the first time only.");
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], {
    shell: process.platform === "win32",
    quiet: true,
  });
}

/**
 * @param {string} lockFile
 * @returns {Record<string, Locked>}
 */
export function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

if (isMain(import.meta.url)) ensureInstalled({ tools: true });
