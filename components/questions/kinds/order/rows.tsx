import type { ReactNode } from "react";
import { spoken } from "../../spoken";
import type { Option } from "../options/words";

export const ROW =
  "flex min-h-11 min-w-0 items-center gap-2 rounded-xl border-2 pl-1.5 font-bold in-[.tv]:min-h-9 md:gap-3 md:pl-3";

/** Nobody drags or scrolls on a TV, so there a long list is set in two columns. By its number of rows. */
const TV_ROWS: Readonly<Partial<Record<number, string>>> = {
  3: "md:in-[.tv]:grid-rows-3",
  4: "md:in-[.tv]:grid-rows-4",
  5: "md:in-[.tv]:grid-rows-5",
  6: "md:in-[.tv]:grid-rows-6",
};

/** The spacing and the size of text that suit the items. The reveal keeps them. */
export function listFor(items: readonly Option[]): string {
  const longest = Math.max(...items.map(({ text }) => spoken(text).length));
  const size =
    longest > 60
      ? "text-sm md:text-lg"
      : longest > 24 || items.length > 6
        ? "text-base md:text-xl"
        : "text-lg md:text-2xl";
  const rows = items.length > 5 && TV_ROWS[Math.ceil(items.length / 2)];
  const columns = rows ? `md:in-[.tv]:grid-flow-col md:in-[.tv]:grid-cols-2 ${rows}` : "";
  return `relative grid grow grid-cols-1 gap-1.5 leading-[1.15] ${size} ${columns}`;
}

export function Place({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="grid size-7 shrink-0 place-items-center rounded-full border border-brass bg-navy text-base text-on-navy tabular-nums md:size-8 md:text-lg">
      {children}
    </span>
  );
}
