import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

type Props = {
  title: string;
  chips: ReactNode;
  /** For use inside a narrow form: it has one column and no card background. */
  inset?: boolean;
  children: ReactNode;
};

/** A collapsed group of settings, summarised by its chips. Each child is a column. */
export function Fold({ title, chips, inset, children }: Props): ReactNode {
  return (
    <details
      className={`group border border-line ${inset ? "rounded-xl" : "rounded-2xl bg-paper shadow-card"}`}
    >
      <summary
        className={`flex list-none items-center gap-2 rounded-[inherit] py-3 [&::-webkit-details-marker]:hidden ${inset ? "px-3" : "px-4"}`}
      >
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">
          <span className={`mr-2 font-bold ${inset ? "w-full" : "max-sm:w-full"}`}>{title}</span>
          {chips}
        </span>
        <ChevronDown className="shrink-0 transition-transform group-open:rotate-180" />
      </summary>
      <div
        className={`grid gap-x-10 gap-y-4 border-t border-line *:min-w-0 ${inset ? "p-3" : "p-4 md:grid-cols-2"}`}
      >
        {children}
      </div>
    </details>
  );
}
