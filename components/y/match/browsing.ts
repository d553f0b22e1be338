import { createContext, type ComponentType, type ReactNode } from "react";
import type { YView } from "@/lib/games/y/schemas";

/** A line of the list holds the moves after the first `from`, up to the `to`th. */
export type LineProps = { from: number; to: number; children: ReactNode };

function Plain({ children }: LineProps): ReactNode {
  return children;
}

/** A replay lists the moves of the game's `end`, and makes each line a way to its position. */
export const Browsing = createContext<{ end?: YView; Line: ComponentType<LineProps> }>({
  Line: Plain,
});
