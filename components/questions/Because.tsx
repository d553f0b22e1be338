import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";

/** A question's explanation, as a pack's maker wrote it. */
export function Because({ children }: { children: string }): ReactNode {
  return (
    <p className="flex gap-1.5 rounded-lg bg-sunken px-2 py-1 text-sm leading-snug md:text-base">
      <Lightbulb className="mt-0.5 size-4 shrink-0 text-brass-ink" />
      <bdi className="min-w-0">{children}</bdi>
    </p>
  );
}
