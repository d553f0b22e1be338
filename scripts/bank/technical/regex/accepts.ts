import { say } from "../../draft";

export const MATCHES = {
  proof: "match",
  language: "regex",
  text: say("Which text matches this pattern?", "¿Qué texto encaja con este patrón?"),
} as const;

export const MISMATCHES = {
  proof: "mismatch",
  language: "regex",
  text: say("Which text does NOT match this pattern?", "¿Qué texto NO encaja con este patrón?"),
} as const;

/** Every text made of one choice from each list, in order. */
export function spellings(...parts: readonly (readonly string[])[]): string[] {
  return parts.reduce<string[]>(
    (starts, part) => starts.flatMap((start) => part.map((piece) => start + piece)),
    [""],
  );
}
