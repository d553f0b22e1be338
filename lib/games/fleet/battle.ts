import { rivalOf, type Forfeit, type Outcome, type Seat } from "../game";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import { cellIndex, isValidFleet, onGrid, type Cell, type Placement } from "./placement";
import { placements, type FleetRules, type Shot } from "./schemas";
import { earnsAnother, fireAt, fireSalvo, hasFiredAt, shipsAfloat, shotsDue } from "./shots";

/** One player's ships, which are empty until placed, and the shots that the player has fired. */
type Side = { readonly fleet: Placement[]; readonly shots: Shot[] };

export type Battle = {
  readonly rules: FleetRules;
  readonly sides: readonly [Side, Side];
  readonly shooter: Seat;
  readonly forfeit: { readonly seat: Seat; readonly reason: Forfeit } | null;
};

export const SEATS: readonly Seat[] = [0, 1];

export function sideOf(battle: Battle, seat: Seat): Side {
  return battle.sides[seat === 0 ? 0 : 1];
}

export function newBattle(rules: FleetRules, first: Seat): Battle {
  const side: Side = { fleet: [], shots: [] };
  return { rules, sides: [side, side], shooter: first, forfeit: null };
}

export function hasPlaced(battle: Battle, seat: Seat): boolean {
  return sideOf(battle, seat).fleet.length > 0;
}

export function isPlacing(battle: Battle): boolean {
  return SEATS.some((seat) => !hasPlaced(battle, seat));
}

export function place(
  battle: Battle,
  seat: Seat,
  proposed: unknown,
): Result<Battle, RefusalReason> {
  if (!isPlacing(battle)) return refuse("wrong-phase");
  if (hasPlaced(battle, seat)) return refuse("not-your-turn");
  const fleet = placements.safeParse(proposed).data;
  if (!fleet || !isValidFleet(fleet, battle.rules)) return refuse("invalid-fleet");
  return accept(withSide(battle, seat, { fleet, shots: [] }));
}

export function shotsDueFrom(battle: Battle, seat: Seat): number {
  return shotsDue(sideOf(battle, seat).shots, sideOf(battle, rivalOf(seat)).shots, battle.rules);
}

export function fire(
  battle: Battle,
  seat: Seat,
  cells: readonly Cell[],
): Result<Battle, RefusalReason> {
  const { fleet, shots } = sideOf(battle, seat);
  if (isPlacing(battle)) return refuse("wrong-phase");
  if (battle.shooter !== seat) return refuse("not-your-turn");
  if (cells.length !== shotsDueFrom(battle, seat)) return refuse("wrong-shot-count");
  if (!cells.every(onGrid)) return refuse("invalid-request");
  const repeats = new Set(cells.map(cellIndex)).size < cells.length;
  if (repeats || cells.some((cell) => hasFiredAt(shots, cell))) return refuse("cell-already-shot");

  const target = sideOf(battle, rivalOf(seat)).fleet;
  const volley = battle.rules.salvo
    ? fireSalvo(target, shots, cells)
    : cells.map((cell) => fireAt(target, shots, cell));
  return accept({
    ...withSide(battle, seat, { fleet, shots: [...shots, ...volley] }),
    shooter: earnsAnother(volley, battle.rules) ? seat : rivalOf(seat),
  });
}

export function outcome(battle: Battle): Outcome | null {
  if (battle.forfeit) {
    const { seat, reason } = battle.forfeit;
    // Both seats have the same time to place, so a rival with no fleet has run out of time too.
    const bothLate = reason === "clock" && !hasPlaced(battle, rivalOf(seat));
    return { winners: bothLate ? [] : [rivalOf(seat)], reason };
  }
  const winners = SEATS.filter((seat) => shipsAfloat(sideOf(battle, seat).shots).length === 0);
  return winners.length > 0 ? { winners, reason: "fleet-sunk" } : null;
}

export function toAct(battle: Battle): Seat[] {
  if (outcome(battle)) return [];
  return isPlacing(battle) ? SEATS.filter((seat) => !hasPlaced(battle, seat)) : [battle.shooter];
}

function withSide(battle: Battle, seat: Seat, side: Side): Battle {
  return { ...battle, sides: seat === 0 ? [side, battle.sides[1]] : [battle.sides[0], side] };
}
