import { Table2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Exhibits as Shown } from "@/lib/games/questions/choice";
import { highlight, type TokenKind } from "./highlight";

export const LITERAL = "font-mono whitespace-pre-wrap wrap-anywhere [font-variant-ligatures:none]";

const TOKEN_STYLES: Readonly<Record<TokenKind, string>> = {
  keyword: "font-bold text-plum-ink",
  string: "text-success",
  value: "text-brass-ink",
  name: "text-team-blue",
  gap: "rounded-sm bg-brass text-on-brass",
  comment: "text-ink-soft italic",
};

/** A question's tables and its code, in the size of the text around them. */
export function Exhibits({ snippet, tables }: Shown): ReactNode {
  return (
    <>
      {tables && (
        <div className="flex flex-wrap items-start justify-center gap-x-3 font-mono text-[0.92em] leading-[1.2]">
          {tables.map((table) => (
            <SqlTable key={table.name} {...table} />
          ))}
        </div>
      )}
      {snippet && (
        <pre
          className={`rounded-lg bg-sunken px-[0.7em] py-[0.35em] leading-[1.2] shadow-well ${LITERAL}`}
        >
          <code>
            {highlight(snippet).map(({ text, kind }, index) => (
              <span key={index} className={kind ? TOKEN_STYLES[kind] : undefined}>
                {text}
              </span>
            ))}
          </code>
        </pre>
      )}
    </>
  );
}

const CELL = "border-x border-line px-[0.5em] text-left whitespace-pre";

function SqlTable({ name, columns, rows }: NonNullable<Shown["tables"]>[number]): ReactNode {
  return (
    <table className="border-b border-line">
      <caption className="rounded-t-md bg-meadow px-[0.5em] text-left font-bold whitespace-nowrap text-on-navy">
        <Table2 className="mr-1 inline size-[0.9em] align-[-0.1em]" />
        {name}
      </caption>
      <thead className="bg-meadow-wash">
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col" className={CELL}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} className="even:bg-sunken">
            {row.map((cell, column) => (
              <td key={column} className={CELL}>
                {cell ?? <i className="text-ink-soft">NULL</i>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
