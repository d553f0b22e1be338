import { unguarded } from "../../guard";
import { tidy } from "../../tidy";
import { fromWeb } from "../text";

export function cellText(saved: string): string {
  const text = tidy(saved);
  const literal = unguarded(text) ?? /^="([^"]*)"$/.exec(text)?.[1];
  return literal ?? fromWeb(text).trim();
}
