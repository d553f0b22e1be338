import { randomBytes } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, rmSync } from "node:fs";
import { link, open, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { errorCodeOf } from "../storage/failure";
import { flushFolder } from "../storage/flush.mjs";

const NEWLINE = 0x0a;
/** Far more than any row, so that a file which is no backup cannot take all the memory. */
const MAX_LINE_BYTES = 64 * 1024 * 1024;
const UTF_8 = new TextDecoder("utf-8", { fatal: true });
const INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function alreadyThere(file: string): Error {
  return new Error(`${file} already exists. Choose another name, or add --replace.`);
}

/** Writes a gzipped file that only its owner can read. It gets its name once it is all on the disk. */
export async function writeAtomically(
  file: string,
  text: AsyncIterable<string>,
  replace: boolean,
): Promise<void> {
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTIONS) process.once(signal, abandon);
  try {
    await removeOldDrafts(file);
    await (await open(draft, "wx", 0o600)).close();
    await pipeline(text, createGzip(), createWriteStream(draft, { flags: "r+" }));
    const written = await open(draft, "r+");
    await written.sync().finally(() => written.close());
    await (replace ? rename(draft, file) : nameIfFree(draft, file));
    flushFolder(dirname(file));
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new Error(`Cannot write ${file} (${errorCodeOf(error)}). Check its folder and the disk.`);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
    for (const signal of INTERRUPTIONS) process.off(signal, abandon);
  }
}

/** Removes any partial file that a killed backup left, which is large and holds private data. */
async function removeOldDrafts(file: string): Promise<void> {
  // A folder for backups may take files and refuse to list them.
  for (const name of await readdir(dirname(file)).catch(() => [])) {
    const draftOf = /^(.*)\.[0-9a-f]{8}\.partial$/.exec(name)?.[1];
    if (draftOf === basename(file)) await rm(join(dirname(file), name), { force: true });
  }
}

async function nameIfFree(draft: string, file: string): Promise<void> {
  try {
    await link(draft, file);
  } catch {
    if (existsSync(file)) throw alreadyThere(file);
    // Memory sticks and network shares have no hard links.
    await rename(draft, file);
  }
}

/** Reads a gzipped file's lines. `readline` would also split at characters that JSON leaves bare. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  const [packed, unpacked] = [createReadStream(file), createGunzip()];
  packed.on("error", (error) => unpacked.destroy(error)).pipe(unpacked);
  const chunks: AsyncIterable<Buffer> = unpacked;
  let begun: Buffer[] = [];
  let size = 0;
  try {
    for await (let chunk of chunks) {
      for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
        yield UTF_8.decode(Buffer.concat([...begun, chunk.subarray(0, end)]));
        [begun, size] = [[], 0];
      }
      begun.push(chunk);
      if ((size += chunk.length) > MAX_LINE_BYTES) throw new Error("A line is too long");
    }
    if (size > 0) throw new Error("The last line has no end");
  } finally {
    packed.destroy();
  }
}
