import { rivalOf, type Seat } from "../game";
import { cellAt, indexOf, nameOf, winningGroup, type Cell } from "./board";
import { readLayout, readSize, writeLayout } from "./layout";
import { invalid, placeIn, plainText, type Invalid, type Parsed } from "./notation-errors";
import { connection, lastCell, lastStageOf, type Play } from "./play";
import type { Yen } from "./schemas";
import { VARIANT_RULES } from "./variants";
import { applyRules, capitals, fieldsOf, readRules, type YenPosition } from "./yen-rules";

export type { YenPosition };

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

export function fromYen(value: unknown): Parsed<YenPosition> {
  const fields = fieldsOf(value);
  if (!value || !fields) return invalid({ kind: "json" });
  const size = readSize(fields.get("size"));
  if (!size.ok) return size;

  const turn = TURNS[capitals(fields.get("turn"))];
  if (turn === undefined) return invalid({ kind: "turn" });
  const players = fields.get("players") ?? ["B", "R"];
  if (!Array.isArray(players) || players.map(capitals).join(" ") !== "B R") {
    return invalid({ kind: "players" });
  }
  const rules = readRules(value);
  if (!rules.ok) return rules;

  const layout = fields.get("layout");
  if (typeof layout !== "string") return invalid({ kind: "layout" });
  const board = readLayout(size.value, layout, rules.value.variant);
  return board.ok ? applyRules({ ...board.value, turn }, rules.value) : board;
}

/** A YGN may begin with a brace too, for a comment, but only a YGN has tags. */
export function isYen(text: string): boolean {
  return /^\s*\{|layout\W*:/i.test(text) && !/\[\s*[a-z]{2,}[\s"“„]/i.test(text);
}

/** Reads a YEN as people save or type it. */
export function readYen(saved: string): Parsed<YenPosition> {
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

/** Locates a JSON syntax error. Each browser reports its place differently, and none does for a stray word. */
function notJson(text: string, message: string): Invalid {
  const stray = JSON_WORDS.exec(text)?.[0].length ?? 0;
  if (stray < text.length) return invalid({ kind: "json" }, placeIn(text, stray));
  const offset = /position (\d+)/.exec(message)?.[1];
  const [, line, column] = /line (\d+) column (\d+)/.exec(message) ?? [];
  if (offset) return invalid({ kind: "json" }, placeIn(text, Number(offset)));
  if (line) return invalid({ kind: "json" }, { line: Number(line), column: Number(column) });
  return invalid({ kind: "json" });
}

/** A game's current position, with all that is needed to play on from it. */
export function positionOf({ position, swapRule, moves, variant, left }: Play): YenPosition {
  const last = VARIANT_RULES[variant].taboo && lastCell(moves);
  return {
    ...position,
    pieRule: swapRule && moves.length < 2,
    ...(variant !== "classic" && { variant }),
    ...(variant === "dice" && left > 0 && { left }),
    ...(last && { last }),
  };
}

/** A game at that position. A stone that may still be swapped, or that bars cells in Tabu, becomes its first move. */
export function playFrom(yen: YenPosition): Play {
  const { pieRule, variant = "classic", left = 1, last, ...position } = yen;
  const first = last ?? (pieRule ? loneStone(yen) : null);
  const before = first && {
    ...position,
    stones: position.stones.with(indexOf(first), null),
    turn: rivalOf(position.turn),
  };
  const play = lastStageOf({
    variant,
    start: before ?? position,
    swapRule: pieRule,
    moves: first ? [{ type: "place", ...first }] : [],
    rolls: [variant === "coin" ? position.turn : left],
  });
  const joined = winningGroup(position);
  return joined ? { ...play, outcome: connection(variant, joined.seat) } : play;
}

function loneStone({ stones, turn }: YenPosition): Cell | null {
  const isLone = stones.filter((stone) => stone !== null).join() === String(rivalOf(turn));
  return isLone ? cellAt(stones.indexOf(rivalOf(turn))) : null;
}
