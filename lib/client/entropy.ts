import type { Entropy } from "../rooms/opening";

/** Uses `getRandomValues`, because `crypto.randomUUID` is missing over plain HTTP. */
function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export const entropy: Entropy = { id: () => randomHex(12), seed: () => randomHex(16) };
