import {
  memo,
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
import {
  cellAt,
  cellCount,
  indexOf,
  nameOf,
  sidesOf,
  type Cell,
  type Side,
} from "@/lib/games/y/board";
import { yBoardMessages } from "@/lib/i18n/y";
import { COLOUR_NAMES } from "..";
import styles from "./board.module.css";
import { boxOf, centreOf, RADIUS, sameCell, stepFrom, UNIT } from "./geometry";
import { isFree, type Scene, type Spot } from "./scene";

type CellButtonProps = Cell & { size: number; label: string; live: boolean; isCursor: boolean };

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

/** A cell's button. It uses `aria-disabled`, because a `disabled` button would lose the focus. */
const CellButton = memo(function CellButton({
  size,
  label,
  live,
  isCursor,
  ...cell
}: CellButtonProps): ReactElement {
  const box = boxOf(size);
  const { x, y } = centreOf(cell);
  const place = {
    left: percent((x - UNIT / 2 - box.x) / box.width),
    top: percent((y - RADIUS - box.y) / box.height),
    width: percent(UNIT / box.width),
    height: percent((2 * RADIUS) / box.height),
  };
  return (
    <div role="gridcell" className={styles.cell} style={place}>
      <button
        type="button"
        value={indexOf(cell)}
        aria-label={label}
        aria-disabled={!live}
        tabIndex={isCursor ? 0 : -1}
      />
    </div>
  );
});

/** The cell whose button an event came from. */
function cellOf(target: EventTarget): Cell | null {
  return target instanceof HTMLButtonElement ? cellAt(Number(target.value)) : null;
}

type Props = {
  scene: Scene;
  marked: readonly Cell[];
  noteOf: NoteOf | undefined;
  /** Whether a stone may be placed now. */
  open: boolean;
  /** Whether the grid takes the focus when a move removes the control that had it. */
  takesFocus: boolean;
  onPress(cell: Cell, event: MouseEvent): void;
};

/** A button over each cell. The grid handles all their events, so a move re-renders only the cells that it changes. */
export function CellGrid({
  scene,
  marked,
  noteOf,
  open,
  takesFocus,
  onPress,
}: Props): ReactElement {
  const t = useMessages(yBoardMessages);
  const labelOf = useSpotLabel(scene, marked, noteOf);
  const keysId = useId();
  const { size, spots } = scene;
  const third = Math.floor((size - 1) / 3);
  const [cursor, setCursor] = useState<Cell>({ row: size - 1 - third, col: third });
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) adoptFocus(grid.current);
  }, [takesFocus, scene]);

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
      onFocus={({ target }) => setCursor(cellOf(target) ?? cursor)}
      onClick={(event) => {
        const cell = cellOf(event.target);
        if (cell && open && isFree(scene, cell)) onPress(cell, event);
      }}
      className="absolute inset-0 outline-none"
    >
      <span id={keysId} hidden>
        {t.keys}
      </span>
      {Array.from({ length: size }, (_, row) => (
        <div key={row} role="row">
          {spots.slice(cellCount(row), cellCount(row + 1)).map((spot) => (
            <CellButton
              key={spot.cell.col}
              size={size}
              {...spot.cell}
              label={labelOf(spot)}
              live={open && isFree(scene, spot.cell)}
              isCursor={sameCell(spot.cell, cursor)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

export type NoteOf = (cell: Cell) => string | undefined;

/** Describes everything that a cell shows, for a screen reader. */
function useSpotLabel(
  { size, last, recent, winner, connectionLoses }: Scene,
  marked: readonly Cell[],
  noteOf: NoteOf | undefined,
): (spot: Spot) => string {
  const t = useMessages(yBoardMessages);
  const colours = useMessages(COLOUR_NAMES);
  const list = new Intl.ListFormat(useLocale());
  const named = (sides: Side[]): string => list.format(sides.map((side) => t.sides[side]));
  return ({ cell, group, closed }) => {
    const sides = group?.sides ?? sidesOf(size, cell);
    return [
      nameOf(size, cell),
      group ? colours[group.seat] : t[closed ?? "free"],
      sameCell(cell, last) && t.lastMove,
      recent.some((each) => sameCell(cell, each)) && t.recent,
      noteOf?.(cell),
      marked.some((each) => sameCell(cell, each)) && t.marked,
      group && group === winner && (connectionLoses ? t.losing : t.winning),
      sides.length > 0 && (group ? t.groupTouches : t.touches)(named(sides), sides.length),
    ]
      .filter(Boolean)
      .join(", ");
  };
}
