import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type pg from "pg";

/** `pg` 8 checks the certificate in these modes, and warns that its next version will not. */
const CHECKED_MODES = ["prefer", "require", "verify-ca"];

/**
 * Turns a `POSTGRES_URL` into settings for `pg`. A mode that asks for TLS also checks the server's
 * certificate, since otherwise anyone on the way could pose as the database.
 *
 * `sslrootcert` names the authority to trust: a file, `system` for the public ones, or the
 * certificate itself, for a host that has nowhere to put a file.
 */
export function connectionSettings(url: string): Pick<pg.ClientConfig, "connectionString" | "ssl"> {
  const [, address, query] = /^([^?]*)\?(.*)$/s.exec(url) ?? [];
  if (!query?.includes("ssl")) return { connectionString: url };
  const options = new URLSearchParams(query);
  // `pg` escapes a URL again if its password has a bare space or %, which would spoil a %2F.
  const withOptions = (): string => `${address}?${options.toString().replaceAll("%2F", "/")}`;

  const mode = options.get("sslmode") ?? "";
  if (CHECKED_MODES.includes(mode) && options.get("uselibpqcompat") !== "true") {
    options.set("sslmode", "verify-full");
  }

  const authority = options.get("sslrootcert");
  if (authority?.includes("-----BEGIN CERTIFICATE-----")) {
    // With either of these in the URL, `pg` would ignore `ssl`.
    options.delete("sslrootcert");
    options.delete("sslmode");
    return { connectionString: withOptions(), ssl: { ca: authority } };
  }
  if (authority === "system") {
    options.delete("sslrootcert");
    options.set("sslmode", "verify-full");
  } else if (authority) {
    // The working folder is the package's by now, and `INIT_CWD` is where the command was typed.
    const file = resolve(/* turbopackIgnore: true */ process.env.INIT_CWD ?? ".", authority);
    if (!existsSync(file)) throw new Error(`POSTGRES_URL's sslrootcert, ${file}, does not exist.`);
    options.set("sslrootcert", file);
  }
  return { connectionString: withOptions() };
}
