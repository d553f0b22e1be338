// The scripts in this folder run before anything is installed, so they import only Node itself.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the project's folder, and stops if it fails. With `quiet`, its output is shown
 * only if it fails, so that a newcomer sees our few lines and not a screen of warnings.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions & { quiet?: boolean }} [options]
 * @returns {void}
 */
export function run(program, args, { quiet = false, ...options } = {}) {
  const { status, error, output } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    maxBuffer: Infinity,
    ...options,
  });
  if (status === 0) return;
  if (quiet && output) console.error(output.join(""));
  stop(error?.message ?? "That step failed; the reason is above.");
}

/**
 * @param {string} moduleUrl
 * @returns {boolean}
 */
export function isMain(moduleUrl) {
  return realpathSync(process.argv[1] ?? ".") === fileURLToPath(moduleUrl);
}
