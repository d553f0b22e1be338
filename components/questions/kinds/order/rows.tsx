import type { ReactNode } from "react";
import { spoken } from "../../spoken";
import type { Option } from "../options/words";

export const ROW =
  "flex min-h-11 min-w-0 items-center gap-2 rounded-xl border-2 pl-1.5 font-bold md:gap-3 md:pl-3";

/** The spacing and the size of text that suit the items. The reveal keeps them. */
export function listFor(items: readonly Option[]): string {
  const longest = Math.max(...items.map(({ text }) => spoken(text).length));
  const size =
    longest > 60
      ? "text-sm md:text-lg"
      : longest > 24 || items.length > 6
        ? "text-base md:text-xl"
        : "text-lg md:text-2xl";
  return `relative grid grow grid-cols-1 gap-1.5 leading-[1.15] ${size}`;
}

export function Place({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="grid size-7 shrink-0 place-items-center rounded-full border border-brass bg-navy text-base text-on-navy tabular-nums md:size-9 md:text-xl">
      {children}
    </span>
  );
}
