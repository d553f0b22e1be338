import { useState } from "react";
import type { RoomSession } from "@/lib/client/session";
import { sameCell, type Cell } from "@/lib/games/fleet/placement";
import {
  fleetAction,
  type FleetAction,
  type FleetRules,
  type FleetView,
} from "@/lib/games/fleet/schemas";
import { hasFiredAt, provenWater, shotsDue, unshotCells } from "@/lib/games/fleet/shots";

/** What the viewer can do on the rival's chart. It is `armed` while they may fire. */
export type Gun = {
  armed: boolean;
  /** The shots that have been sent, and have no result yet. */
  sent: readonly Cell[];
  /** Fires at a square, or under Salvo aims at it or takes it back. */
  press(cell: Cell): void;
  salvo: Salvo | null;
};

/** A salvo being aimed. `fire` is null until it is full. */
export type Salvo = { aimed: readonly Cell[]; due: number; fire: (() => void) | null };

/** The viewer's gun, or null for a spectator or a finished match. A failed salvo stays aimed. */
export function useGun(
  { view, pending, send }: RoomSession,
  state: FleetView,
  rules: FleetRules,
): Gun | null {
  const turn = `${view.matchId} ${view.step}`;
  const [draft, setDraft] = useState<{ turn: string; aimed: Cell[] }>({ turn, aimed: [] });
  if (view.seat === null || view.outcome) return null;

  const act = (action: FleetAction): void => void send({ type: "act", action });
  const awaited = pending?.type === "act" ? fleetAction.safeParse(pending.action).data : undefined;
  const sent = targetsOf(awaited).filter((cell) => !hasFiredAt(state.shotsFired, cell));
  const armed = view.toAct.includes(view.seat) && pending === null;
  if (!rules.salvo)
    return { armed, sent, press: (cell) => act({ type: "shoot", cell }), salvo: null };

  const { due, spare } = salvoPlan(state, rules);
  const aimed = draft.turn === turn ? draft.aimed : [];
  const fire = (): void => act({ type: "salvo", cells: [...aimed, ...spare] });
  return {
    armed,
    sent,
    press: (cell) => setDraft({ turn, aimed: toggled(aimed, cell, due) }),
    salvo: { aimed, due, fire: armed && aimed.length === due ? fire : null },
  };
}

function targetsOf(action: FleetAction | undefined): Cell[] {
  if (action?.type === "salvo") return action.cells;
  return action?.type === "shoot" ? [action.cell] : [];
}

/** Adds a square to the salvo, or removes it. If the salvo is full, its oldest square is dropped. */
export function toggled(aimed: readonly Cell[], cell: Cell, due: number): Cell[] {
  const others = aimed.filter((each) => !sameCell(each, cell));
  return others.length < aimed.length ? others : [...aimed, cell].slice(-due);
}

/**
 * `due` is how many shots of the next salvo the player aims. Squares that are proved empty cannot
 * be chosen, so when too few others are left, the `spare` shots are sent there automatically.
 */
export function salvoPlan(
  { shotsFired, shotsReceived }: FleetView,
  rules: FleetRules,
): { due: number; spare: Cell[] } {
  const size = shotsDue(shotsFired, shotsReceived, rules);
  const empty = provenWater(shotsFired, rules);
  const due = Math.min(size, unshotCells(shotsFired).length - empty.length);
  return { due, spare: empty.slice(0, size - due) };
}
