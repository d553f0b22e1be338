import { accept, type Accepted } from "../result";

/** What is wrong with a YEN or a YGN. Rows count from 1 at the apex, but from 0 in Honey's cells. */
export type NotationProblem =
  | { kind: "empty" | "too-long" | "json" | "size" | "turn" | "players" | "layout" | "pie-rule" }
  | { kind: "variant" | "stones-left" | "last-stone" | "no-holes" | "roll-missing" | "no-move" }
  | { kind: "cell-blocked" | "roll"; found: string }
  | { kind: "unknown-rule" | "repeated-rule" | "honey-variant"; found: string }
  | { kind: "rules" | "honey" }
  | { kind: "honey-cell"; row: number; col: number }
  | { kind: "row-count"; expected: number; found: number }
  | { kind: "row-length"; row: number; found: number }
  | { kind: "stone"; row: number; found: string }
  | { kind: "already-won" | "unclosed-comment" | "second-game" | "wrong-result" | "swap" }
  | { kind: "text" | "repeated-tag" | "off-board" | "cell-taken" | "after-end"; found: string }
  | { kind: "tag-value"; tag: string; found: string; expected: string }
  | { kind: "move-number"; expected: number; found: number };

/** A place in a text. Lines and columns count from 1. */
type TextPosition = { line: number; column: number };

export type NotationError = NotationProblem & { at?: TextPosition };

export type Invalid = { readonly ok: false; readonly error: NotationError };
export type Parsed<Value> = Accepted<Value> | Invalid;

/** Far more than the longest game with a comment on every move. */
const MAX_TEXT_LENGTH = 200_000;

export function invalid(error: NotationError, at?: TextPosition): Invalid {
  return { ok: false, error: at ? { ...error, at } : error };
}

export function placeIn(text: string, offset: number): TextPosition {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Undoes what editors and chats add: invisible marks, their own line ends, and code fences. */
export function plainText(saved: string): Parsed<string> {
  if (saved.length > MAX_TEXT_LENGTH) return invalid({ kind: "too-long" });
  const value = saved
    .replace(/[\ufeff\u200b\u001a]/g, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^ *```\w* *$/gm, "");
  return value.trim() === "" ? invalid({ kind: "empty" }) : accept(value);
}
