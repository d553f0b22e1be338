import type { ReactElement } from "react";
import { useSquareLabel } from "./useSquareLabel";
import { rowsOf, type Square } from "./waters";

type Props = { label: string; squares: readonly Square[]; noteOf?(square: Square): string };

/** A chart that nobody here fires at, for a screen reader. */
export function SquareTable({ label, squares, noteOf }: Props): ReactElement {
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
