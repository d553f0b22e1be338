import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";

/** The picture of a game that has none of its own, or is not known yet. */
export function DefaultArt({ className }: { className: string }): ReactNode {
  return <StillLife className={`${className} bg-paper p-2`} />;
}
