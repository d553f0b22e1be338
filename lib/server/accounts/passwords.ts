import { randomBytes } from "node:crypto";
import { argon2id, argon2Verify } from "hash-wasm";
import { LEAST_PASSWORD_CHARACTERS } from "../../api/constants";
import { accept, refuse, type Accepted } from "../../games/result";
import type { Failure } from "../http/endpoint";
import type { HashPool, HashTask } from "../workers/tasks";

const COST = { memorySize: 19 * 1024, iterations: 2, parallelism: 1, hashLength: 32 };
/** About how long one hash takes. The pool measures its queue by this. */
const BUDGET_MS = 60;
const BUSY: Failure = { ...refuse("server-busy"), retryAfterMs: 2000 };

/** A hash that matches no password. Checking it takes as long as checking an account's. */
const NO_ACCOUNT = `$argon2id$v=19$m=19456,t=2,p=1$${"A".repeat(22)}$${"A".repeat(43)}`;

/** Obvious guesses on this site, which the list of mostly English passwords lacks. */
const LOCAL_WORDS = ["sobremesa", "contraseña"];
const REPETITION = /^(.{1,4})\1+$/u;

/** Checks and hashes a new password. It must only be long enough, and not an obvious guess. */
export async function hashNewPassword(
  pool: HashPool,
  password: string,
  { email, name = "" }: { email: string; name?: string },
): Promise<Accepted<string> | Failure> {
  if ([...password].length < LEAST_PASSWORD_CHARACTERS) return refuse("password-too-short");
  const guess = password.toLowerCase();
  const obvious = [...LOCAL_WORDS, email, email.split("@")[0], name.toLowerCase()];
  const { default: common } = await import("fxa-common-password-list");
  if (obvious.includes(guess) || REPETITION.test(guess) || common.test(guess)) {
    return refuse("password-too-common");
  }
  const hash = await pool.run({ password, budgetMs: BUDGET_MS });
  return hash === null ? BUSY : accept(hash);
}

export async function verifyPassword(
  pool: HashPool,
  password: string,
  hash = NO_ACCOUNT,
): Promise<Accepted<boolean> | Failure> {
  const found = await pool.run({ password, hash, budgetMs: BUDGET_MS });
  return found === null ? BUSY : accept(found === hash);
}

/** The worker's job. To verify, it returns the given hash if the password matches, or else "". */
export async function runHashTask({ password, hash }: HashTask): Promise<string> {
  if (hash !== undefined) return password && (await argon2Verify({ password, hash })) ? hash : "";
  return argon2id({ ...COST, password, salt: randomBytes(16), outputType: "encoded" });
}
