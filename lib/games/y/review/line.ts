import { moveName, moveNamed } from "../move-name";
import { awaitsRoll, move, rolled, type Play } from "../play";
import { TWISTS } from "../variants";

/** Where a study stands: on the game, or on a line of one's own that leaves it. */
export type Place = {
  /** The stage of the game that the line starts from. With no line, the one that is shown. */
  readonly from: number;
  /** Each step is a move's name, or the number that a coin or a die gave. */
  readonly line: readonly string[];
  /** The stages up to `from` and the line's steps, counted together. */
  readonly at: number;
};

export function onGame(at: number): Place {
  return { from: at, line: [], at };
}

/** Null where the rules do not allow that step. */
function stepped(play: Play, step: string): Play | null {
  if (play.outcome) return null;
  if (awaitsRoll(play)) {
    const roll = TWISTS[play.variant].faces?.find((face) => String(face) === step);
    return roll === undefined ? null : rolled(play, roll);
  }
  const action = moveNamed(play.position.size, step);
  const next = action && move(play, action);
  return next?.ok ? next.value : null;
}

/** The game as far as the line's start, and then the line as far as it is legal. */
export function pathOf(stages: readonly Play[], { from, line }: Omit<Place, "at">): Play[] {
  if (line.length === 0) return [...stages];
  const path = stages.slice(0, from + 1);
  for (const step of line) {
    const last = path.at(-1);
    const next = last && stepped(last, step);
    if (!next) break;
    path.push(next);
  }
  return path;
}

/** Going back past a line's start leaves it. */
export function seek(place: Place, at: number): Place {
  return place.line.length === 0 || at < place.from ? onGame(at) : { ...place, at };
}

/** The step that comes next anyway is followed, and any other replaces the rest of the line. */
export function withStep(stages: readonly Play[], place: Place, step: string): Place {
  const { from, line, at } = place;
  if (line[at - from] === step) return { ...place, at: at + 1 };
  const next = stages[at + 1];
  const played = at === from && next?.moves.at(-1);
  if (next && played && moveName(next.position.size, played) === step) return onGame(at + 1);
  return { from, line: [...line.slice(0, at - from), step], at: at + 1 };
}

/** As an address holds it. The end of the game, where a study opens, needs no words. */
export type Written = Readonly<Record<"step" | "from" | "line", string | null>>;

export function writePlace(stages: readonly Play[], { from, line, at }: Place): Written {
  if (line.length > 0) return { step: String(at), from: String(from), line: line.join("-") };
  return { step: at === stages.length - 1 ? null : String(at), from: null, line: null };
}

/** It keeps as much as makes sense, whatever was written. */
export function readPlace(stages: readonly Play[], written: Written): Place {
  const within = (text: string | null, least: number, most: number): number =>
    /^\d+$/.test(text ?? "") ? Math.max(least, Math.min(Number(text), most)) : most;
  const last = stages.length - 1;
  const from = within(written.from, 0, last);
  const steps = (written.line ?? "").toLowerCase().split("-");
  const line = steps.slice(0, pathOf(stages, { from, line: steps }).length - from - 1);
  if (line.length === 0) return onGame(within(written.step, 0, last));
  return { from, line, at: within(written.step, from, from + line.length) };
}
