import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { createStore, del, get, set } from "idb-keyval";
import * as z from "zod";
import { entropy } from "../entropy";

/*
 * A file that is being imported is too large for local storage, so it is kept in IndexedDB. It holds
 * a quiz's answers, so it is encrypted there, and its key goes with its owner's other unsaved work.
 * When they sign out, the key is sealed for their account, and nobody else can open the file.
 */

/** What opens a kept file. */
export const keptFile = z.object({ id: z.string(), key: z.string() });
export type KeptFile = z.infer<typeof keptFile>;

const files = createStore("sobremesa", "files");
/** The browser's own `crypto.subtle` is missing over plain HTTP, as on a school's LAN. */
const cipher = managedNonce(xchacha20poly1305);
/** The files that IndexedDB refused, which last until the tab is reloaded. */
const inMemory = new Map<string, Uint8Array>();

export async function keepFile(bytes: Uint8Array): Promise<KeptFile> {
  const [id, key] = [entropy.id(), randomBytes(32)];
  try {
    await set(id, cipher(key).encrypt(bytes), files);
  } catch {
    inMemory.set(id, bytes);
  }
  return { id, key: bytesToHex(key) };
}

export function survivesReload({ id }: KeptFile): boolean {
  return !inMemory.has(id);
}

/** The file's bytes, or null if the browser no longer has them. */
export async function openFile({ id, key }: KeptFile): Promise<Uint8Array | null> {
  try {
    const encrypted = await get<Uint8Array>(id, files);
    if (encrypted) return cipher(hexToBytes(key)).decrypt(encrypted);
  } catch {
    // Storage is blocked or damaged.
  }
  return inMemory.get(id) ?? null;
}

export async function forgetFile({ id }: KeptFile): Promise<void> {
  inMemory.delete(id);
  try {
    await del(id, files);
  } catch {
    // Without its key, whatever is left cannot be read.
  }
}
