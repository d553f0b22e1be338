import { accept } from "../../result";
import { flawed, placeIn, type Reading } from "../flaw";

/** `offset` is where it begins in the text. */
export type Token = { offset: number; text: string } & (
  { type: "tag"; name: string; value: string } | { type: "number" | "roll" | "move" | "result" }
);

const TOKEN = new RegExp(
  [
    /(?<skipped>[\s,]+|\{[^}]*\}|[;%#].*)/,
    /\[\s*(?<name>\w+)\b\s*(?:"(?<value>(?:[^"\\\n]|\\.)*)"\s*|[“„](?<curly>.*?)[”“]\s*|(?!\s)(?<bare>[^"“„\]\n]*))\]/,
    /(?<result>(?:1 ?\p{Pd} ?0|0 ?\p{Pd} ?1)\b|(?:1\/2|½) ?\p{Pd} ?(?:1\/2|½)|\*)/u,
    /\(\s*(?<roll>\w+)\s*\)/,
    /(?<number>\d+)\s*[.…)]+/,
    /(?<move>swap|[a-z]\d+)\b[!?]*/,
  ]
    .map((part) => part.source)
    .join("|"),
  "iuy",
);

/** Splits a YGN into its tags, move numbers, rolls, moves and result, and drops its comments. */
export function tokensOf(text: string): Reading<Token[]> {
  const tokens: Token[] = [];
  for (let offset = 0; offset < text.length; offset = TOKEN.lastIndex) {
    TOKEN.lastIndex = offset;
    const groups = TOKEN.exec(text)?.groups;
    if (!groups) return unreadable(text, offset);
    const { name, value, curly, bare, result, number, roll, move } = groups;
    if (name) {
      const unescaped = value?.replace(/\\(["\\])/g, "$1") ?? curly ?? bare?.trim() ?? "";
      tokens.push({ type: "tag", offset, text: name, name: name.toLowerCase(), value: unescaped });
    }
    if (result) tokens.push({ type: "result", offset, text: plainResult(result) });
    if (number) tokens.push({ type: "number", offset, text: number });
    if (roll) tokens.push({ type: "roll", offset, text: roll });
    if (move) tokens.push({ type: "move", offset, text: move.toLowerCase() });
  }
  return accept(tokens);
}

/** Editors turn its hyphen into a dash, and a half into one character. */
export function plainResult(typed: string): string {
  return typed
    .replace(/\s/g, "")
    .replace(/\p{Pd}/u, "-")
    .replaceAll("½", "1/2");
}

function unreadable(text: string, offset: number): Reading<never> {
  const rest = text.slice(offset, offset + 40);
  const at = placeIn(text, offset);
  if (rest.startsWith("{")) return flawed({ kind: "unclosed-comment" }, at);
  const [found = ""] = rest.split(rest.startsWith("[") ? "\n" : /\s/);
  return flawed({ kind: "text", found }, at);
}
