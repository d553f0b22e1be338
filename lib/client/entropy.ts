import type { Entropy } from "../rooms/opening";

/** `crypto.randomUUID` is missing over plain HTTP, but this is not. */
function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export const entropy: Entropy = { id: () => randomHex(12), seed: () => randomHex(16) };
