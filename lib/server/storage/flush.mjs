// This file is JavaScript because the embedded database's thread imports it with no bundler.
import fs from "node:fs";
import { join } from "node:path";

/**
 * Puts a folder's list of names on the disk. Until then, a power cut can undo the creation or the
 * renaming of a file, even one whose contents were flushed.
 * @param {string} folder
 * @returns {void}
 */
export function flushFolder(folder) {
  // Windows cannot flush a folder. NTFS keeps names in its own journal.
  if (process.platform === "win32") return;
  try {
    flush(folder, "r");
  } catch (error) {
    // Some network file systems cannot flush a folder, nor can a user who may not read it.
    if (!["EINVAL", "EBADF", "ENOTSUP", "EACCES"].includes(Object(error).code)) throw error;
  }
}

/**
 * Puts a folder and everything in it on the disk.
 * @param {string} folder
 * @returns {void}
 */
export function flushTree(folder) {
  for (const name of fs.readdirSync(folder)) {
    const path = join(/* turbopackIgnore: true */ folder, name);
    if (fs.statSync(path).isDirectory()) flushTree(path);
    else flush(path, "r+");
  }
  flushFolder(folder);
}

/**
 * @param {string} path
 * @param {"r" | "r+"} mode Windows flushes only a file that is open for writing.
 * @returns {void}
 */
function flush(path, mode) {
  const descriptor = fs.openSync(path, mode);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
