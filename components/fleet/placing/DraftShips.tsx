import { useId, useState, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { cellIndex, CELLS, cellsOf, distance, type Placement } from "@/lib/games/fleet/placement";
import type { FleetRules } from "@/lib/games/fleet/schemas";
import { placingMessages } from "@/lib/i18n/fleet";
import { Breach, EmptyWater } from "../art/marks";
import { FIRE, FOAM, INK, UNIT } from "../art/paint";
import { At, Layer } from "../board/Chart";
import { ShipHandle } from "./ShipHandle";
import { canLie, extentOf, othersThan, snapped, type Draft } from "./useDraft";

type Props = { draft: Draft; rules: FleetRules };

/** The squares that must stay empty around the other ships. */
function Margins({ ships }: { ships: readonly Placement[] }): ReactElement[] {
  const taken = ships.flatMap(cellsOf);
  return CELLS.filter((cell) => taken.some((each) => distance(cell, each) === 1)).map((cell) => (
    <At key={cellIndex(cell)} cell={cell}>
      <EmptyWater />
    </At>
  ));
}

function DropTarget({ ship, free }: { ship: Placement; free: boolean }): ReactElement {
  const { rows, cols } = extentOf(ship);
  return (
    <rect
      x={ship.col * UNIT}
      y={ship.row * UNIT}
      width={cols * UNIT}
      height={rows * UNIT}
      rx={5}
      fill={free ? FOAM : FIRE}
      fillOpacity={0.55}
      stroke={free ? INK : FIRE}
      strokeWidth={2.5}
      strokeDasharray={free ? undefined : "7 5"}
    />
  );
}

/** The draft's ships on a chart, where they can be dragged and turned. */
export function DraftShips({ draft, rules }: Props): ReactElement {
  const t = useMessages(placingMessages);
  const keysId = useId();
  const [held, setHeld] = useState<Placement | null>(null);
  const free = held !== null && canLie(snapped(held), draft.fleet, rules);
  return (
    <>
      <span id={keysId} hidden>
        {t.keys}
      </span>
      {held && (
        <Layer>
          {!rules.allowAdjacent && <Margins ships={othersThan(held, draft.fleet)} />}
          <DropTarget ship={snapped(held)} free={free} />
        </Layer>
      )}
      {draft.fleet.map((ship) => (
        <ShipHandle
          key={ship.shipId}
          ship={ship}
          held={held?.shipId === ship.shipId ? held : null}
          draft={draft}
          describedBy={keysId}
          onHold={setHeld}
        />
      ))}
      {held && !free && (
        <div
          role="img"
          aria-label={t.noRoomHere}
          className="pointer-events-none absolute inset-0 z-20"
        >
          <Layer>
            {cellsOf(held).map((cell, index) => (
              <At key={index} cell={cell}>
                <circle r={11} fill={FIRE} />
                <Breach />
              </At>
            ))}
          </Layer>
        </div>
      )}
    </>
  );
}
