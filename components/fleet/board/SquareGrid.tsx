import { useId, useState, type KeyboardEvent, type ReactElement } from "react";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import {
  cellIndex,
  GRID_SIZE,
  onGrid,
  sameCell,
  SHIPS,
  type Cell,
} from "@/lib/games/fleet/placement";
import { battleMessages, chartMessages, salvoMessages } from "@/lib/i18n/fleet";
import { Sight } from "../art/marks";
import type { Gun } from "../battle/useGun";
import { ARROWS, cellName, rowsOf, type Square } from "./Chart";
import styles from "./chart.module.css";

type Props = { label: string; squares: readonly Square[]; gun: Gun };

function destination(key: string, { row, col }: Cell): Cell | undefined {
  const arrow = ARROWS[key];
  if (arrow) return { row: row + arrow.row, col: col + arrow.col };
  const end = GRID_SIZE - 1;
  const jumps: Record<string, Cell> = {
    Home: { row, col: 0 },
    End: { row, col: end },
    PageUp: { row: 0, col },
    PageDown: { row: end, col },
  };
  return jumps[key];
}

const SIGHT = (
  <svg viewBox="-20 -20 40 40" aria-hidden>
    <Sight />
  </svg>
);

/** The squares to fire at. They use `aria-disabled`, since `disabled` would lose the focus. */
export function SquareGrid({ label, squares, gun }: Props): ReactElement {
  const { yourTurn } = useMessages(battleMessages);
  const { keys } = useMessages<{ keys: string }>(gun.salvo ? salvoMessages : battleMessages);
  const labelOf = useSquareLabel();
  const keysId = useId();
  const [cursor, setCursor] = useState<Cell>({ row: 0, col: 0 });

  function aim(event: KeyboardEvent<HTMLElement>): void {
    const next = destination(event.key, cursor);
    if (event.altKey || event.metaKey) return;
    if (event.key.toLowerCase() === "f" && !event.ctrlKey) gun.salvo?.fire?.();
    if (!next) return;
    event.preventDefault();
    const entering = event.target === event.currentTarget;
    const cell = entering || !onGrid(next) ? cursor : next;
    event.currentTarget.querySelectorAll("button")[cellIndex(cell)]?.focus();
  }

  return (
    <div
      ref={adoptFocus}
      role="grid"
      tabIndex={-1}
      aria-label={label}
      aria-describedby={keysId}
      onKeyDown={aim}
      className="absolute inset-0 grid grid-rows-10 outline-none"
    >
      <span id={keysId} hidden>
        {gun.armed ? `${yourTurn}. ${keys}` : keys}
      </span>
      {rowsOf(squares).map((row, index) => (
        <div key={index} role="row" className="grid min-h-0 grid-cols-10">
          {row.map((square) => {
            const { cell } = square;
            const live = gun.armed && square.mark === "open";
            const here = (other: Cell): boolean => sameCell(cell, other);
            return (
              <div key={cell.col} role="gridcell" className="relative">
                <button
                  type="button"
                  aria-label={labelOf(square)}
                  aria-disabled={!live}
                  aria-busy={gun.sent.some(here)}
                  aria-pressed={square.mark === "open" ? gun.salvo?.aimed.some(here) : undefined}
                  tabIndex={sameCell(cell, cursor) ? 0 : -1}
                  onFocus={() => setCursor(cell)}
                  onClick={() => live && gun.press(cell)}
                  className={styles.square}
                >
                  {SIGHT}
                </button>
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}

function useSquareLabel(): (square: Square) => string {
  const t = useMessages(chartMessages);
  return ({ cell, mark, shipId, last }) =>
    [cellName(cell), shipId && SHIPS[shipId].name, t.marks[mark], last && t.lastShot]
      .filter(Boolean)
      .join(", ");
}

type SquareTableProps = {
  label: string;
  squares: readonly Square[];
  noteOf?(square: Square): string;
};

/** A read-only chart as an HTML table, for a screen reader. */
export function SquareTable({ label, squares, noteOf }: SquareTableProps): ReactElement {
  const labelOf = useSquareLabel();
  return (
    <div className="sr-only">
      <table aria-label={label}>
        <tbody>
          {rowsOf(squares).map((row, index) => (
            <tr key={index}>
              {row.map((square) => (
                <td key={square.cell.col}>
                  {[labelOf(square), noteOf?.(square)].filter(Boolean).join(", ")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
