import { accept } from "../../result";
import { flawed, placeIn, plainText, type Fault, type Flawed, type Reading } from "../flaw";
import { moveNamed } from "../move-name";
import { awaitsRoll, forfeit, move, rolled, type Play } from "../play";
import { TWISTS } from "../variants";
import { readHeader, type Header } from "./header";
import {
  DRAW,
  resultOf,
  rollName,
  turnsPerNumber,
  UNFINISHED,
  WINS,
  type GameRecord,
} from "./record";
import { tokensOf, type Token } from "./tokens";

/** Reads a YGN as people save or type it, and plays its moves by the rules. */
export function readYgn(saved: string): Reading<GameRecord> {
  const plain = plainText(saved);
  if (!plain.ok) return plain;
  const tokens = tokensOf(plain.value);
  if (!tokens.ok) return tokens;
  const fault = (wrong: Fault, token?: Token): Flawed =>
    flawed(wrong, placeIn(plain.value, token?.offset ?? 0));

  const body = tokens.value.findIndex((token) => token.type !== "tag");
  const header = readHeader(body < 0 ? tokens.value : tokens.value.slice(0, body), fault);
  if (!header.ok) return header;

  let { play, result } = header.value;
  let [turns, ended] = [0, false];
  for (const token of body < 0 ? [] : tokens.value.slice(body)) {
    if (token.type === "tag") return fault({ kind: "second-game" }, token);
    if (ended) return fault({ kind: "after-end", found: token.text }, token);
    if (token.type === "result") {
      if (result && result.text !== token.text) return fault({ kind: "wrong-result" }, token);
      [result, ended] = [token, true];
    } else {
      const next = follow({ play, turns }, token);
      if ("kind" in next) return fault(next, token);
      ({ play, turns } = next);
    }
  }

  const finished = withResult(play, result?.text ?? UNFINISHED, header.value);
  if (!finished) return fault({ kind: "wrong-result" }, result);
  const { names, date, reason } = header.value;
  return accept({ names, date, play: finished, reason });
}

/** A game as far as it has been read, and how many of its turns are over. */
type Progress = { play: Play; turns: number };

function follow({ play, turns }: Progress, { type, text }: Token): Progress | Fault {
  if (type === "number") {
    const [expected, found] = [Math.floor(turns / turnsPerNumber(play.variant)) + 1, Number(text)];
    return found === expected ? { play, turns } : { kind: "move-number", expected, found };
  }
  if (play.outcome) return { kind: "after-end", found: text };
  const next = type === "roll" ? afterRoll(play, text) : afterMove(play, text);
  if ("kind" in next) return next;
  return { play: next, turns: turns + Number(type === "move" && play.left === 1) };
}

function afterRoll(play: Play, text: string): Play | Fault {
  const { variant } = play;
  const isNamed = (face: number): boolean =>
    rollName(variant, face).toLowerCase().startsWith(text.toLowerCase());
  const roll = awaitsRoll(play) ? TWISTS[variant].faces?.find(isNamed) : undefined;
  return roll === undefined ? { kind: "roll", found: text } : rolled(play, roll);
}

function afterMove(play: Play, text: string): Play | Fault {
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
