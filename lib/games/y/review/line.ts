import { awaitsRoll, move, moveName, moveNamed, rolled, type Play } from "../play";
import { VARIANT_RULES } from "../variants";

/** What the analysis board shows: a stage of the game, or of a line of the user's own that branches from it. */
export type Cursor = {
  /** The stage of the game that the line starts from. With no line, it is the stage shown. */
  readonly from: number;
  /** Each step is a move's name, or the number that a coin or a die gave. */
  readonly line: readonly string[];
  /** The index of the stage shown, counting the game up to `from` and then the line. */
  readonly at: number;
};

export function onGame(at: number): Cursor {
  return { from: at, line: [], at };
}

/** Null where the rules do not allow that step. */
function stepped(play: Play, step: string): Play | null {
  if (play.outcome) return null;
  if (awaitsRoll(play)) {
    const roll = VARIANT_RULES[play.variant].faces?.find((face) => String(face) === step);
    return roll === undefined ? null : rolled(play, roll);
  }
  const action = moveNamed(play.position.size, step);
  const next = action && move(play, action);
  return next?.ok ? next.value : null;
}

/** The game as far as the line's start, and then the line as far as it is legal. */
export function pathOf(stages: readonly Play[], { from, line }: Omit<Cursor, "at">): Play[] {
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

/** Moves to a stage. Going back past the line's start discards the line. */
export function seek(cursor: Cursor, at: number): Cursor {
  return cursor.line.length === 0 || at < cursor.from ? onGame(at) : { ...cursor, at };
}

/**
 * Plays a step. If the line or the game has that step next, it is followed. Any other replaces the
 * rest of the line.
 */
export function withStep(stages: readonly Play[], cursor: Cursor, step: string): Cursor {
  const { from, line, at } = cursor;
  if (line[at - from] === step) return { ...cursor, at: at + 1 };
  const next = stages[at + 1];
  const played = at === from && next?.moves.at(-1);
  if (next && played && moveName(next.position.size, played) === step) return onGame(at + 1);
  return { from, line: [...line.slice(0, at - from), step], at: at + 1 };
}

/** A cursor as query parameters. They are all null at the end of the game, which is the default. */
type CursorQuery = Readonly<Record<"step" | "from" | "line", string | null>>;

export function writeCursor(stages: readonly Play[], { from, line, at }: Cursor): CursorQuery {
  if (line.length > 0) return { step: String(at), from: String(from), line: line.join("-") };
  return { step: at === stages.length - 1 ? null : String(at), from: null, line: null };
}

/** Reads a cursor from query parameters. It clamps the numbers, and drops the line from its first illegal step. */
export function readCursor(stages: readonly Play[], written: CursorQuery): Cursor {
  const within = (text: string | null, least: number, most: number): number =>
    /^\d+$/.test(text ?? "") ? Math.max(least, Math.min(Number(text), most)) : most;
  const last = stages.length - 1;
  const from = within(written.from, 0, last);
  const steps = (written.line ?? "").toLowerCase().split("-");
  const line = steps.slice(0, pathOf(stages, { from, line: steps }).length - from - 1);
  if (line.length === 0) return onGame(within(written.step, 0, last));
  return { from, line, at: within(written.step, from, from + line.length) };
}
