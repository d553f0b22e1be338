import { createHash, randomBytes } from "node:crypto";

/** 256 random bits, and the hash that is kept of them. */
export function newToken(prefix: string): { token: string; tokenHash: string } {
  const token = `${prefix}.${randomBytes(32).toString("base64url")}`;
  return { token, tokenHash: hashOfToken(token) };
}

export function hashOfToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
