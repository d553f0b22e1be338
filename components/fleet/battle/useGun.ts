import { useState } from "react";
import type { RoomSession } from "@/components/room/session";
import type { Cell } from "@/lib/games/fleet/grid";
import {
  fleetAction,
  type FleetAction,
  type FleetRules,
  type FleetView,
} from "@/lib/games/fleet/schemas";
import { hasFiredAt } from "@/lib/games/fleet/shots";
import type { Gun } from "../board/gun";
import { salvoPlan, toggled } from "./aim";

function targetsOf(action: FleetAction | undefined): Cell[] {
  if (action?.type === "salvo") return action.cells;
  return action?.type === "shoot" ? [action.cell] : [];
}

/** Null for a spectator, and once the match is over. A salvo that fails to leave stays aimed. */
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
