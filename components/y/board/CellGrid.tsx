import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from "react";
import { adoptFocus } from "@/components/ui/focus";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { cellCount, indexOf, nameOf, sidesOf, type Cell, type Side } from "@/lib/games/y/board";
import { boardTexts } from "@/lib/i18n/y";
import { COLOUR_NAMES } from "../listing";
import styles from "./board.module.css";
import { boxOf, centreOf, RADIUS, sameCell, stepFrom, UNIT } from "./geometry";
import type { Scene, Spot } from "./scene";

type Props = {
  scene: Scene;
  marked: readonly Cell[];
  /** Whether a stone may be placed now. */
  open: boolean;
  /** Whether it takes up the focus of a control that a move has removed. */
  adopts: boolean;
  onPress(cell: Cell, event: MouseEvent): void;
};

function useSpotLabel(
  { size, last, winner }: Scene,
  marked: readonly Cell[],
): (spot: Spot) => string {
  const t = useMessages(boardTexts);
  const colours = useMessages(COLOUR_NAMES);
  const list = new Intl.ListFormat(useLocale());
  const named = (sides: Side[]): string => list.format(sides.map((side) => t.sides[side]));
  return ({ cell, group }) => {
    const sides = group?.sides ?? sidesOf(size, cell);
    return [
      nameOf(size, cell),
      group ? colours[group.seat] : t.free,
      sameCell(cell, last) && t.lastMove,
      marked.some((each) => sameCell(cell, each)) && t.marked,
      group && group === winner && t.winning,
      sides.length > 0 && (group ? t.groupTouches : t.touches)(named(sides), sides.length),
    ]
      .filter(Boolean)
      .join(", ");
  };
}

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

/** A button over each cell. They take `aria-disabled`, as `disabled` would drop the focus. */
export function CellGrid({ scene, marked, open, adopts, onPress }: Props): ReactElement {
  const t = useMessages(boardTexts);
  const labelOf = useSpotLabel(scene, marked);
  const keysId = useId();
  const { size, spots } = scene;
  const box = boxOf(size);
  const third = Math.floor((size - 1) / 3);
  const [cursor, setCursor] = useState<Cell>({ row: size - 1 - third, col: third });
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (adopts) adoptFocus(grid.current);
  }, [adopts, scene]);

  function walk(event: KeyboardEvent<HTMLElement>): void {
    const next = stepFrom(size, cursor, event.key);
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    const entering = event.target === event.currentTarget;
    event.currentTarget.querySelectorAll("button")[indexOf(entering ? cursor : next)]?.focus();
  }

  return (
    <div
      ref={grid}
      role="grid"
      tabIndex={-1}
      aria-label={t.board(size)}
      aria-describedby={keysId}
      onKeyDown={walk}
      className="absolute inset-0 outline-none"
    >
      <span id={keysId} hidden>
        {t.keys}
      </span>
      {Array.from({ length: size }, (_, row) => (
        <div key={row} role="row">
          {spots.slice(cellCount(row), cellCount(row + 1)).map((spot) => {
            const { cell } = spot;
            const { x, y } = centreOf(cell);
            const live = open && spot.group === null;
            const place = {
              left: percent((x - UNIT / 2 - box.x) / box.width),
              top: percent((y - RADIUS - box.y) / box.height),
              width: percent(UNIT / box.width),
              height: percent((2 * RADIUS) / box.height),
            };
            return (
              <div key={cell.col} role="gridcell" className={styles.cell} style={place}>
                <button
                  type="button"
                  aria-label={labelOf(spot)}
                  aria-disabled={!live}
                  tabIndex={sameCell(cell, cursor) ? 0 : -1}
                  onFocus={() => setCursor(cell)}
                  onClick={(event) => live && onPress(cell, event)}
                />
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
