import { memo, type ReactElement } from "react";
import { cellAt, indexOf, type Cell } from "@/lib/games/y/board";
import styles from "./board.module.css";
import { boxOf, centreOf, RADIUS, UNIT } from "./geometry";

type Props = Cell & { size: number; label: string; live: boolean; isCursor: boolean };

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

/** It takes `aria-disabled`, as `disabled` would drop the focus. */
export const CellButton = memo(function CellButton({
  size,
  label,
  live,
  isCursor,
  ...cell
}: Props): ReactElement {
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
export function cellOf(target: EventTarget): Cell | null {
  return target instanceof HTMLButtonElement ? cellAt(Number(target.value)) : null;
}
