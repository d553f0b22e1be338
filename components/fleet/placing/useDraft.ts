import { useEffect, useState } from "react";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import type { Cell } from "@/lib/games/fleet/grid";
import { cellsOf, type Placement } from "@/lib/games/fleet/placement";
import type { FleetRules } from "@/lib/games/fleet/schemas";
import { SHIPS } from "@/lib/games/fleet/ships";
import { placingTexts } from "@/lib/i18n/fleet";
import { cellName } from "../board/coordinates";
import { BUMP, KNOCK } from "../sounds";
import { freshFleet, loadDraft, saveDraft } from "./draft";
import { canLie, stepped, turned, withShip } from "./moves";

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
  const t = useMessages(placingTexts);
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
