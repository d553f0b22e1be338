import { randomBytes } from "node:crypto";
import { argon2id, argon2Verify } from "hash-wasm";

/** With no `hash`, it asks for a new one. */
export type HashTask = { password: string; hash?: string; budgetMs: number };

const COST = { memorySize: 19 * 1024, iterations: 2, parallelism: 1, hashLength: 32 };

/** A hash of the password. Where one was given, that same one, or "" if it is not the password's. */
export async function runHashTask({ password, hash }: HashTask): Promise<string> {
  if (hash !== undefined) return password && (await argon2Verify({ password, hash })) ? hash : "";
  return argon2id({ ...COST, password, salt: randomBytes(16), outputType: "encoded" });
}
