import type { ReactNode } from "react";

/** A small label, such as a rule in force. It may begin with an icon. */
export function Chip({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1 rounded-full border border-line bg-raised px-2 py-0.5 text-xs font-bold whitespace-nowrap text-ink-soft [&>svg]:size-3.5">
      {children}
    </span>
  );
}
