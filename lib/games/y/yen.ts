import { rivalOf, type Seat } from "../game";
import { accept } from "../result";
import { cellNamed, nameOf, stoneAt, type Cell, type Position } from "./board";
import { flawed, placeIn, plainText, type Flawed, type Reading } from "./flaw";
import { readLayout, readSize, writeLayout } from "./layout";
import type { Yen } from "./schemas";
import { allowsSwap, TWISTS, variantNamed, type Variant } from "./variants";

/** `left` is the stones that a turn of Dice has left, and `last` the rival's last stone in Tabu. */
type Twists = { readonly variant?: Variant; readonly left?: number; readonly last?: Cell };

export type YenPosition = Position & Twists & { readonly pieRule: boolean };

const JSON_WORDS = /^(?:[\s{}[\],:]|"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|true|false|null)*/;

const TURNS: Readonly<Record<string, Seat>> = { 0: 0, 1: 1, B: 0, R: 1 };

export function toYen({ pieRule, variant, left, last, ...position }: YenPosition): Yen {
  const { size, turn } = position;
  const rules = {
    ...(pieRule && { pieRule: { enabled: true } }),
    ...(variant && { variant }),
    ...(left && { left }),
    ...(last && { last: nameOf(size, last) }),
  };
  const plain = { size, turn, players: ["B", "R"], layout: writeLayout(position) };
  return pieRule || variant ? { ...plain, rules } : plain;
}

/**
 * A YEN does not say whether a swap has been made. Blue starts in tournaments, so one blue stone with
 * Red to move is the moment for it, and one red stone is the moment after.
 */
export function isTimeToSwap({ pieRule, stones, turn }: YenPosition): boolean {
  return pieRule && turn === 1 && stones.filter((stone) => stone !== null).join() === "0";
}

export function fromYen(value: unknown): Reading<YenPosition> {
  const fields = fieldsOf(value);
  if (!fields) return flawed({ kind: "json" });
  const size = readSize(fields.get("size"));
  if (!size.ok) return size;

  const turn = TURNS[capitals(fields.get("turn"))];
  if (turn === undefined) return flawed({ kind: "turn" });
  const players = fields.get("players") ?? ["B", "R"];
  if (!Array.isArray(players) || players.map(capitals).join(" ") !== "B R") {
    return flawed({ kind: "players" });
  }
  const rules = fieldsOf(fields.get("rules") ?? {});
  const pie = rules && fieldsOf(rules.get("pierule") ?? {});
  const pieRule = pie && (pie.get("enabled") ?? false);
  if (!rules || typeof pieRule !== "boolean") return flawed({ kind: "pie-rule" });
  const variant = variantNamed(capitals(rules.get("variant") ?? topLevelVariant(fields)));
  if (!variant) return flawed({ kind: "variant" });

  const layout = fields.get("layout");
  if (typeof layout !== "string") return flawed({ kind: "layout" });
  const board = readLayout(size.value, layout, variant);
  if (!board.ok) return board;
  const position = { ...board.value, turn, pieRule: pieRule && allowsSwap(variant) };
  const twists = readTwists(variant, rules, position);
  return twists.ok ? accept({ ...position, ...twists.value }) : twists;
}

/** It is an easy slip to put it beside the rules, or to call the classic game "standard". */
function topLevelVariant(fields: Fields): unknown {
  const name = fields.get("variant") ?? "classic";
  return capitals(name) === "STANDARD" ? "classic" : name;
}

function readTwists(variant: Variant, rules: Fields, position: Position): Reading<Twists> {
  if (variant === "classic") return accept({});
  if (variant === "dice" && rules.has("left")) {
    const left = TWISTS.dice.faces?.find((face) => String(face) === capitals(rules.get("left")));
    return left ? accept({ variant, left }) : flawed({ kind: "stones-left" });
  }
  if (variant === "tabu" && rules.has("last")) {
    const last = cellNamed(position.size, capitals(rules.get("last")));
    const isRivals = last && stoneAt(position, last) === rivalOf(position.turn);
    return isRivals ? accept({ variant, last }) : flawed({ kind: "last-stone" });
  }
  return accept({ variant });
}

/** A YGN may begin with a brace too, for a comment, but only a YGN has tags. */
export function isYen(text: string): boolean {
  return /^\s*\{|layout\W*:/i.test(text) && !/\[\s*[a-z]{2,}[\s"“„]/i.test(text);
}

/** Reads a YEN as people save or type it. */
export function readYen(saved: string): Reading<YenPosition> {
  const plain = plainText(saved);
  if (!plain.ok) return plain;
  const text = plain.value.replace(/[“”„]/g, '"').replace(/[^\S\n]/g, " ");
  // A line break inside a string is not JSON, but it is how a layout looks when typed as a triangle.
  const json = text.replace(/"[^"]*"/g, (string) => string.replaceAll("\n", " "));
  try {
    return fromYen(JSON.parse(json));
  } catch (error) {
    return notJson(text, String(error));
  }
}

/** Browsers tell the place of a syntax error each in their own way, and of a stray word not at all. */
function notJson(text: string, message: string): Flawed {
  const stray = JSON_WORDS.exec(text)?.[0].length ?? 0;
  if (stray < text.length) return flawed({ kind: "json" }, placeIn(text, stray));
  const offset = /position (\d+)/.exec(message)?.[1];
  const [, line, column] = /line (\d+) column (\d+)/.exec(message) ?? [];
  if (offset) return flawed({ kind: "json" }, placeIn(text, Number(offset)));
  return flawed(
    { kind: "json" },
    line ? { line: Number(line), column: Number(column) } : undefined,
  );
}

type Fields = Map<string, unknown>;

function fieldsOf(value: unknown): Fields | null {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return null;
  return new Map(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
}

function capitals(value: unknown): string {
  const plain = typeof value === "string" || typeof value === "number";
  return plain ? String(value).trim().toUpperCase() : "";
}
