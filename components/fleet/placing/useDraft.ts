import { useEffect, useState } from "react";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import {
  CELLS,
  cellsOf,
  fits,
  GRID_SIZE,
  isValidFleet,
  onGrid,
  randomFleet,
  SHIPS,
  type Cell,
  type Placement,
} from "@/lib/games/fleet/placement";
import { placements, type FleetRules } from "@/lib/games/fleet/schemas";
import { placingMessages } from "@/lib/i18n/fleet";
import { cellName } from "../board/Chart";
import { BUMP, KNOCK } from "../sounds";

/** A fleet being laid out. It is always valid: a move that would spoil it is refused. */
export type Draft = {
  readonly fleet: Placement[];
  /** What the last move did, or why it was refused. */
  readonly note: { text: string; refused: boolean } | null;
  describe(ship: Placement): string;
  drop(ship: Placement): void;
  step(ship: Placement, direction: Cell): void;
  turn(ship: Placement, pivot: number): void;
  shuffle(): void;
};

export function useDraft(matchId: string, rules: FleetRules): Draft {
  const t = useMessages(placingMessages);
  const [fleet, setFleet] = useState(() => loadDraft(matchId, rules) ?? freshFleet(rules));
  const [note, setNote] = useState<Draft["note"]>(null);
  useEffect(() => saveDraft(matchId, fleet), [matchId, fleet]);

  function describe(ship: Placement): string {
    const end = cellsOf(ship).at(-1) ?? ship;
    return t.ship(SHIPS[ship.shipId].name, cellName(ship), cellName(end));
  }

  function attempt(ship: Placement | null, refusal: string): void {
    if (ship) setFleet(withShip(fleet, ship));
    setNote({ text: ship ? describe(ship) : refusal, refused: !ship });
    playSound(ship ? KNOCK : BUMP);
  }

  return {
    fleet,
    note,
    describe,
    drop: (ship) =>
      attempt(
        canLie(ship, fleet, rules) ? ship : null,
        rules.allowAdjacent ? t.overlaps : t.touches,
      ),
    step: (ship, direction) => attempt(stepped(ship, direction, fleet, rules), t.noRoomThatWay),
    turn: (ship, pivot) =>
      attempt(turned(ship, pivot, fleet, rules), t.noRoomToTurn(SHIPS[ship.shipId].name)),
    shuffle() {
      setFleet(freshFleet(rules));
      setNote({ text: t.shuffled, refused: false });
      playSound(KNOCK);
    },
  };
}

/** A random fleet. It uses the secure generator, so that a rival cannot predict the next one. */
export function freshFleet(rules: FleetRules): Placement[] {
  return randomFleet(rules, () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32);
}

function keyOf(matchId: string): string {
  return `sobremesa:fleet-draft:${matchId}`;
}

export function loadDraft(matchId: string, rules: FleetRules): Placement[] | null {
  try {
    const draft = placements.parse(JSON.parse(sessionStorage.getItem(keyOf(matchId)) ?? "[]"));
    return isValidFleet(draft, rules) ? draft : null;
  } catch {
    return null;
  }
}

export function saveDraft(matchId: string, fleet: readonly Placement[]): void {
  try {
    sessionStorage.setItem(keyOf(matchId), JSON.stringify(fleet));
  } catch {
    // Storage may be full or forbidden. The draft then lasts until the page is left.
  }
}

type Fleet = readonly Placement[];

export function othersThan(ship: Placement, fleet: Fleet): Placement[] {
  return fleet.filter((other) => other.shipId !== ship.shipId);
}

export function withShip(fleet: Fleet, ship: Placement): Placement[] {
  return fleet.map((each) => (each.shipId === ship.shipId ? ship : each));
}

export function canLie(ship: Placement, fleet: Fleet, rules: FleetRules): boolean {
  return fits(ship, othersThan(ship, fleet), rules);
}

/** How many rows and columns a ship covers. */
export function extentOf({ shipId, orientation }: Placement): { rows: number; cols: number } {
  const { size } = SHIPS[shipId];
  return orientation === "horizontal" ? { rows: 1, cols: size } : { rows: size, cols: 1 };
}

/** A ship pulled by any distance, fractions of a cell included, and stopped by the grid's edge. */
export function pulled(ship: Placement, by: Cell): Placement {
  const { rows, cols } = extentOf(ship);
  return {
    ...ship,
    row: Math.max(0, Math.min(ship.row + by.row, GRID_SIZE - rows)),
    col: Math.max(0, Math.min(ship.col + by.col, GRID_SIZE - cols)),
  };
}

export function snapped(ship: Placement): Placement {
  return { ...ship, row: Math.round(ship.row), col: Math.round(ship.col) };
}

/** The next spot that fits in one direction, beyond any ship in the way; null if there is none. */
export function stepped(
  ship: Placement,
  direction: Cell,
  fleet: Fleet,
  rules: FleetRules,
): Placement | null {
  const next = { ...ship, row: ship.row + direction.row, col: ship.col + direction.col };
  if (!onGrid(next)) return null;
  return canLie(next, fleet, rules) ? next : stepped(next, direction, fleet, rules);
}

/**
 * A ship turned about its `pivot`th cell, and slid from there to the nearest spot that fits; null
 * if it fits nowhere that way round. The pivot stays under the finger, so a second tap undoes it.
 */
export function turned(
  ship: Placement,
  pivot: number,
  fleet: Fleet,
  rules: FleetRules,
): Placement | null {
  const ideal: Placement =
    ship.orientation === "horizontal"
      ? { ...ship, orientation: "vertical", row: ship.row - pivot, col: ship.col + pivot }
      : { ...ship, orientation: "horizontal", row: ship.row + pivot, col: ship.col - pivot };
  const slide = (spot: Cell): number => Math.hypot(spot.row - ideal.row, spot.col - ideal.col);
  const spots = CELLS.map((cell) => ({ ...ideal, ...cell })).sort((a, b) => slide(a) - slide(b));
  return spots.find((spot) => canLie(spot, fleet, rules)) ?? null;
}
