import { useId, useState, type KeyboardEvent, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { cellIndex, GRID_SIZE, onGrid, sameCell, type Cell } from "@/lib/games/fleet/grid";
import { SHIPS } from "@/lib/games/fleet/ships";
import { battleTexts, chartTexts } from "@/lib/i18n/fleet";
import { Sight } from "../art/marks";
import { times } from "../art/paint";
import { adoptFocus } from "@/components/ui/focus";
import styles from "./chart.module.css";
import { ARROWS, cellName } from "./coordinates";
import type { Square } from "./waters";

type Props = { label: string; squares: readonly Square[] };

function rowsOf(squares: readonly Square[]): Square[][] {
  return times(GRID_SIZE).map((row) => squares.filter(({ cell }) => cell.row === row));
}

function useSquareLabel(): (square: Square) => string {
  const t = useMessages(chartTexts);
  return ({ cell, mark, shipId, last }) =>
    [cellName(cell), shipId && SHIPS[shipId].name, t.marks[mark], last && t.lastShot]
      .filter(Boolean)
      .join(", ");
}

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

/** A chart that nobody here fires at, for a screen reader. */
export function SquareTable({ label, squares }: Props): ReactElement {
  const labelOf = useSquareLabel();
  return (
    <div className="sr-only">
      <table aria-label={label}>
        <tbody>
          {rowsOf(squares).map((row, index) => (
            <tr key={index}>
              {row.map((square) => (
                <td key={square.cell.col}>{labelOf(square)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The viewer's gun. `aim` is the shot that awaits its answer. */
export type Gun = { armed: boolean; aim: Cell | null; fire(cell: Cell): void };

const SIGHT = (
  <svg viewBox="-20 -20 40 40" aria-hidden>
    <Sight />
  </svg>
);

/** The squares to fire at. They take `aria-disabled`, as `disabled` would drop the focus. */
export function SquareGrid({ label, squares, gun }: Props & { gun: Gun }): ReactElement {
  const { keys, yourTurn } = useMessages(battleTexts);
  const labelOf = useSquareLabel();
  const keysId = useId();
  const [cursor, setCursor] = useState<Cell>({ row: 0, col: 0 });

  function aim(event: KeyboardEvent<HTMLElement>): void {
    const next = destination(event.key, cursor);
    if (!next || event.altKey || event.metaKey) return;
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
            const aimed = gun.aim !== null && sameCell(cell, gun.aim);
            return (
              <div key={cell.col} role="gridcell" className="relative">
                <button
                  type="button"
                  aria-label={labelOf(square)}
                  aria-disabled={!live}
                  aria-busy={aimed}
                  tabIndex={sameCell(cell, cursor) ? 0 : -1}
                  onFocus={() => setCursor(cell)}
                  onClick={() => live && gun.fire(cell)}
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
