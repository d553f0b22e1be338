import { FORFEITS } from "../../game";
import { accept } from "../../result";
import { emptyBoard, freeCells, winningGroup } from "../board";
import { readLayout, readSize } from "../layout";
import {
  invalid,
  placeIn,
  plainText,
  type Invalid,
  type NotationProblem,
  type Parsed,
} from "../notation-errors";
import { awaitsRoll, forfeit, move, moveNamed, newPlay, rolled, type Play } from "../play";
import { VARIANT_RULES, variantNamed } from "../variants";
import { isOff } from "../yen-rules";
import {
  DRAW,
  resultOf,
  rollName,
  turnsPerNumber,
  UNFINISHED,
  UNKNOWN_DATE,
  UNKNOWN_NAME,
  WINS,
  type GameRecord,
} from "./record";

/** Reads a YGN as people save or type it, and plays its moves by the rules. */
export function readYgn(saved: string): Parsed<GameRecord> {
  const plain = plainText(saved);
  if (!plain.ok) return plain;
  const tokens = tokensOf(plain.value);
  if (!tokens.ok) return tokens;
  const invalidAt = (problem: NotationProblem, token?: Token): Invalid =>
    invalid(problem, placeIn(plain.value, token?.offset ?? 0));

  const body = tokens.value.findIndex((token) => token.type !== "tag");
  const header = readHeader(body < 0 ? tokens.value : tokens.value.slice(0, body), invalidAt);
  if (!header.ok) return header;

  let { play, result } = header.value;
  let [turns, ended] = [0, false];
  for (const token of body < 0 ? [] : tokens.value.slice(body)) {
    if (token.type === "tag") return invalidAt({ kind: "second-game" }, token);
    if (ended) return invalidAt({ kind: "after-end", found: token.text }, token);
    if (token.type === "result") {
      if (result && result.text !== token.text) return invalidAt({ kind: "wrong-result" }, token);
      [result, ended] = [token, true];
    } else {
      const next = follow({ play, turns }, token);
      if ("kind" in next) return invalidAt(next, token);
      ({ play, turns } = next);
    }
  }

  const finished = withResult(play, result?.text ?? UNFINISHED, header.value);
  if (!finished) return invalidAt({ kind: "wrong-result" }, result);
  const { names, date, reason } = header.value;
  return accept({ names, date, play: finished, reason });
}

/** A game as far as it has been read, and how many of its turns are over. */
type Progress = { play: Play; turns: number };

function follow({ play, turns }: Progress, { type, text }: Token): Progress | NotationProblem {
  if (type === "number") {
    const [expected, found] = [Math.floor(turns / turnsPerNumber(play.variant)) + 1, Number(text)];
    return found === expected ? { play, turns } : { kind: "move-number", expected, found };
  }
  if (play.outcome) return { kind: "after-end", found: text };
  const next = type === "roll" ? afterRoll(play, text) : afterMove(play, text);
  if ("kind" in next) return next;
  return { play: next, turns: turns + Number(type === "move" && play.left === 1) };
}

function afterRoll(play: Play, text: string): Play | NotationProblem {
  const { variant } = play;
  const isNamed = (face: number): boolean =>
    rollName(variant, face).toLowerCase().startsWith(text.toLowerCase());
  const roll = awaitsRoll(play) ? VARIANT_RULES[variant].faces?.find(isNamed) : undefined;
  return roll === undefined ? { kind: "roll", found: text } : rolled(play, roll);
}

function afterMove(play: Play, text: string): Play | NotationProblem {
  if (awaitsRoll(play)) return { kind: "roll-missing" };
  const action = moveNamed(play.position.size, text);
  if (!action) return { kind: "off-board", found: text };
  const next = move(play, action);
  if (next.ok) return next.value;
  if (action.type === "swap") return { kind: "swap" };
  return { kind: next.reason === "cell-blocked" ? next.reason : "cell-taken", found: text };
}

/** A win that is not on the board was by forfeit. Null where the result and the board disagree. */
function withResult(play: Play, result: string, { termination }: Header): Play | null {
  if (result === UNFINISHED) return play;
  if (play.outcome) return resultOf(play.outcome) === result ? play : null;
  if (result === DRAW || termination === "connection" || termination === "no-move") return null;
  return forfeit(play, result === WINS[0] ? 1 : 0, termination ?? "resign");
}

const TERMINATIONS = ["connection", "no-move", ...FORFEITS] as const;

/** The tags that take one of a few words, in any case. */
const WORDS = new Map<string, readonly string[]>([
  ["first", ["blue", "red"]],
  ["swap", ["on", "off"]],
  ["result", [...WINS, DRAW, UNFINISHED]],
  ["termination", TERMINATIONS],
]);

/** Tags that would change the rules or the board in a way that YGN does not have. */
const RULE_TAGS = ["rules", "variants", "pierule", "honey", "holes", "blockedcells", "yen"];

/** The contents of the tags. Its `play` is the game before the first move. */
type Header = GameRecord & {
  readonly result: Token | undefined;
  readonly termination: (typeof TERMINATIONS)[number] | undefined;
};

/** Only `Size` is required, and unknown tags are ignored unless they name a rule. */
function readHeader(
  tokens: readonly Token[],
  invalidAt: (problem: NotationProblem, token?: Token) => Invalid,
): Parsed<Header> {
  const tags = new Map<string, Extract<Token, { type: "tag" }>>();
  for (const tag of tokens.filter((token) => token.type === "tag")) {
    if (tags.has(tag.name)) return invalidAt({ kind: "repeated-tag", found: tag.text }, tag);
    if (RULE_TAGS.includes(tag.name) && !isOff(tag.value)) {
      return invalidAt({ kind: "unknown-rule", found: `${tag.text}: ${tag.value}` }, tag);
    }
    const words = WORDS.get(tag.name);
    const value = words ? plainResult(tag.value).toLowerCase() : tag.value;
    if (words && !words.includes(value)) {
      const expected = words.join(", ");
      return invalidAt({ kind: "tag-value", tag: tag.text, found: tag.value, expected }, tag);
    }
    tags.set(tag.name, { ...tag, value });
  }
  const valueOf = (name: string): string | undefined => tags.get(name)?.value;

  const size = readSize(valueOf("size"));
  if (!size.ok) return invalidAt(size.error, tags.get("size"));
  const variant = variantNamed(valueOf("variant") ?? "classic");
  if (!variant) return invalidAt({ kind: "variant" }, tags.get("variant"));
  const layout = tags.get("layout");
  if (variant === "holey" && !layout) return invalidAt({ kind: "no-holes" }, tags.get("variant"));
  const board = layout
    ? readLayout(size.value, layout.value, variant)
    : accept(emptyBoard(size.value));
  if (!board.ok) return invalidAt(board.error, layout);
  if (winningGroup(board.value)) return invalidAt({ kind: "already-won" }, layout);
  if (freeCells(board.value).length === 0) return invalidAt({ kind: "no-move" }, layout);

  const start = { ...board.value, turn: valueOf("first") === "red" ? 1 : 0 };
  const result = tags.get("result");
  return accept({
    names: [valueOf("blue") ?? UNKNOWN_NAME, valueOf("red") ?? UNKNOWN_NAME],
    date: valueOf("date") ?? UNKNOWN_DATE,
    reason: valueOf("reason"),
    play: newPlay(start, valueOf("swap") !== "off", variant),
    result: result && result.value !== UNFINISHED ? { ...result, text: result.value } : undefined,
    termination: TERMINATIONS.find((each) => each === valueOf("termination")),
  });
}

/** `offset` is where the token begins in the text. */
type Token = { offset: number; text: string } & (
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
function tokensOf(text: string): Parsed<Token[]> {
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

/** Normalises a result, since editors turn its hyphen into a dash, and 1/2 into one character. */
function plainResult(typed: string): string {
  return typed
    .replace(/\s/g, "")
    .replace(/\p{Pd}/u, "-")
    .replaceAll("½", "1/2");
}

function unreadable(text: string, offset: number): Parsed<never> {
  const rest = text.slice(offset, offset + 40);
  const at = placeIn(text, offset);
  if (rest.startsWith("{")) return invalid({ kind: "unclosed-comment" }, at);
  const [found = ""] = rest.split(rest.startsWith("[") ? "\n" : /\s/);
  return invalid({ kind: "text", found }, at);
}
