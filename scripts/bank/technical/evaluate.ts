import { setTimeout as afterTimers } from "node:timers/promises";
import { types } from "node:util";
import { runInNewContext } from "node:vm";

/** A value as a programmer would type it, so that `"1"` and `1` differ. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${Array.from(value, show).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${show(field)}`);
  return `{${fields.join(", ")}}`;
}

/** What the code prints or, if it prints nothing, its last value or the name of what it throws. */
export async function evaluate(code: string, bare: boolean): Promise<string> {
  const printed: unknown[] = [];
  const console = { log: (value: unknown) => printed.push(value) };
  const platform = { URL, URLSearchParams, Headers, TextEncoder, btoa, structuredClone };
  try {
    const value: unknown = runInNewContext(code, {
      console,
      setTimeout,
      queueMicrotask,
      ...platform,
    });
    if (!code.includes("console.log")) return bare ? String(value) : show(value);
  } catch (error) {
    if (types.isNativeError(error) && error.name !== "SyntaxError") return error.name;
    throw new Error(`This does not run:\n${code}`, { cause: error });
  }
  await afterTimers(0);
  return printed.join(" ");
}
