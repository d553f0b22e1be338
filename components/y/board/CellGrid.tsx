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
import { useMessages } from "@/hooks/useMessages";
import { cellCount, indexOf, type Cell } from "@/lib/games/y/board";
import { boardTexts } from "@/lib/i18n/y";
import { CellButton, cellOf } from "./CellButton";
import { sameCell, stepFrom } from "./geometry";
import { isFree, type Scene } from "./scene";
import { useSpotLabel, type NoteOf } from "./useSpotLabel";

type Props = {
  scene: Scene;
  marked: readonly Cell[];
  noteOf: NoteOf | undefined;
  /** Whether a stone may be placed now. */
  open: boolean;
  /** Whether it takes up the focus of a control that a move has removed. */
  adopts: boolean;
  onPress(cell: Cell, event: MouseEvent): void;
};

/** A button over each cell. It hears all their events, so that a move renders only those it changes. */
export function CellGrid({ scene, marked, noteOf, open, adopts, onPress }: Props): ReactElement {
  const t = useMessages(boardTexts);
  const labelOf = useSpotLabel(scene, marked, noteOf);
  const keysId = useId();
  const { size, spots } = scene;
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
