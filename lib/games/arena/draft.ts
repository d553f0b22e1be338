import type { Instant, Move, Seat } from "../game";
import { pick, type Random } from "../random";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import { DUCKIES, LANES, SEATS_OF, teamOf, TEAMS, type Duckie, type Lane } from "./names";
import type { ActionOf } from "./schemas";

export type PickAction = ActionOf<"duckie" | "lane">;
type Picks = { readonly duckie: Duckie | null; readonly lane: Lane | null };

/** Everyone picks a Duckie, and then everyone picks a lane. No pick is taken back. */
export type Draft = {
  /** By seat. */
  readonly picks: readonly Picks[];
  /** When the picks of Duckies or of lanes began. Once both are over, when the last pick closed. */
  readonly since: Instant;
  readonly lastPickAt: Instant;
};

export function newDraft(at: Instant): Draft {
  const picks = TEAMS.flatMap((team) => SEATS_OF[team]).map(() => ({ duckie: null, lane: null }));
  return { picks, since: at, lastPickAt: at };
}

/** Which pick is being made, or null once all six have locked a lane. */
export function openPick({ picks }: Draft): PickAction["type"] | null {
  if (picks.some(({ duckie }) => duckie === null)) return "duckie";
  return picks.some(({ lane }) => lane === null) ? "lane" : null;
}

export function yetToPick(draft: Draft): Seat[] {
  const type = openPick(draft);
  return draft.picks.flatMap((picks, seat) => (type && picks[type] === null ? [seat] : []));
}

/** The picks that a seat can make now, which are those that no teammate has taken. */
export function picksOpenTo(draft: Draft, seat: Seat): PickAction[] {
  if (!yetToPick(draft).includes(seat)) return [];
  const all: PickAction[] =
    openPick(draft) === "duckie"
      ? DUCKIES.map((duckie) => ({ type: "duckie", duckie }))
      : LANES.map((lane) => ({ type: "lane", lane }));
  return all.filter((action) => !isTaken(draft, seat, action));
}

export function takePick(draft: Draft, move: Move<PickAction>): Result<Draft, RefusalReason> {
  const { seat, action } = move;
  if (openPick(draft) !== action.type) return refuse("wrong-phase");
  if (!yetToPick(draft).includes(seat)) return refuse("not-your-turn");
  if (isTaken(draft, seat, action)) return refuse(`${action.type}-taken`);
  return accept(picked(draft, move));
}

/** Picks for whoever has not, when the clock runs out. */
export function pickForTheRest(draft: Draft, at: Instant, random: Random): Draft {
  return yetToPick(draft).reduce(
    (last, seat) => picked(last, { seat, action: pick(picksOpenTo(last, seat), random), at }),
    draft,
  );
}

function isTaken({ picks }: Draft, seat: Seat, action: PickAction): boolean {
  const choice = action.type === "duckie" ? action.duckie : action.lane;
  return SEATS_OF[teamOf(seat)].some((mate) => picks[mate]?.[action.type] === choice);
}

function picked(draft: Draft, { seat, action, at }: Move<PickAction>): Draft {
  const choice = action.type === "duckie" ? { duckie: action.duckie } : { lane: action.lane };
  const picks = draft.picks.map((each, owner) => (owner === seat ? { ...each, ...choice } : each));
  const next = { ...draft, picks, lastPickAt: at };
  return openPick(next) === action.type ? next : { ...next, since: at };
}
