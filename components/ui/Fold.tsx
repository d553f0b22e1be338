import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

type Props = { title: string; chips: ReactNode; children: ReactNode };

/** Settings, folded away behind the chips that sum them up. Each child is a column. */
export function Fold({ title, chips, children }: Props): ReactNode {
  return (
    <details className="group rounded-2xl border border-line bg-paper shadow-card">
      <summary className="flex list-none items-center gap-2 rounded-2xl px-4 py-3 [&::-webkit-details-marker]:hidden">
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">
          <span className="mr-2 font-bold max-sm:w-full">{title}</span>
          {chips}
        </span>
        <ChevronDown className="shrink-0 transition-transform group-open:rotate-180" />
      </summary>
      <div className="grid gap-x-10 gap-y-4 border-t border-line p-4 *:min-w-0 md:grid-cols-2">
        {children}
      </div>
    </details>
  );
}
