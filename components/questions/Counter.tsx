import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import type { Seat } from "@/lib/games/game";
import { initialsOf, type Cast } from "./cast";

/** Degrees of hue between seats. Twelve seats get twelve hues, and neighbours are far apart. */
const HUE_STEP = 150;

/** A player's round token, with their initials. The viewer's own is brass and square. */
export function Counter({ cast, seat }: { cast: Cast; seat: Seat }): ReactNode {
  const initials = initialsOf(cast.names, seat);
  // A duel does not show guests their own numbered name, so its number would look like a score.
  const nameless = seat === cast.you && cast.names.length === 2 && /^\d+$/.test(initials);
  return (
    <span
      aria-hidden
      style={
        seat === cast.you
          ? undefined
          : { backgroundColor: `oklch(from var(--color-plum) l c calc(h + ${seat * HUE_STEP}))` }
      }
      className={`grid size-6 shrink-0 place-items-center overflow-hidden border text-xs leading-none font-bold shadow-piece ${seat === cast.you ? "rounded-md border-brass-deep bg-brass text-on-brass" : "rounded-full border-brass-light bg-plum text-on-navy"}`}
    >
      {nameless ? <UserRound className="size-4" /> : initials}
    </span>
  );
}
