import { randomBytes } from "node:crypto";
import { argon2id } from "hash-wasm";
import { runHashTask } from "@/lib/server/accounts/passwords";

const LEAST_COST = { memorySize: 8, iterations: 1, parallelism: 1, hashLength: 32 };

/** A fast stand-in for the hash pool. A hash names its own cost, so the real code can verify it. */
export function hashCheaply(task) {
  if (task.hash !== undefined) return runHashTask(task);
  const { password } = task;
  return argon2id({ ...LEAST_COST, password, salt: randomBytes(16), outputType: "encoded" });
}
