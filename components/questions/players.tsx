import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import type { Seat } from "@/lib/games/game";

/** Who is answering: their names by seat, which of them are bots, and which is the viewer. */
export type Players = {
  readonly names: readonly string[];
  readonly bots?: readonly boolean[];
  readonly you: Seat | null;
  /** A reveal has only the viewer's own answer, so it counts nobody. */
  readonly hidesOthers?: boolean;
};

/** Degrees of hue between seats. Twelve seats get twelve hues, and neighbours are far apart. */
const HUE_STEP = 150;

/** A player's round token, with their initials. The viewer's own is brass and square. */
export function PlayerToken({ players, seat }: { players: Players; seat: Seat }): ReactNode {
  const initials = initialsOf(players.names, seat);
  // A duel does not show guests their own numbered name, so its number would look like a score.
  const isNumbered = players.names.length === 2 && /^\d+$/.test(initials);
  // With nobody else to tell apart, an initial would only pass for an option's letter.
  const nameless = seat === players.you && (isNumbered || players.hidesOthers);
  return (
    <span
      aria-hidden
      style={
        seat === players.you
          ? undefined
          : { backgroundColor: `oklch(from var(--color-plum) l c calc(h + ${seat * HUE_STEP}))` }
      }
      className={`grid size-6 shrink-0 place-items-center overflow-hidden border text-xs leading-none font-bold shadow-piece ${seat === players.you ? "rounded-md border-brass-deep bg-brass text-on-brass" : "rounded-full border-brass-light bg-plum text-on-navy"}`}
    >
      {nameless ? <UserRound className="size-4" /> : initials}
    </span>
  );
}

function lettersOf(name: string): string[] {
  return Array.from(new Intl.Segmenter().segment(name.toUpperCase()), ({ segment }) => segment);
}

/** An initial, or two letters where another player has the same one. */
export function initialsOf(names: readonly string[], seat: Seat): string {
  const name = names[seat] ?? "";
  // Numbered guests and computers would all begin alike.
  const number = /\s\d*?(\d\d?)$/.exec(name)?.[1];
  const [first = "", second = ""] = lettersOf(name);
  // One digit alone would pass for a place in the standings.
  if (number) return number.length === 1 ? first + number : number;
  const clashes = names.some((other, each) => each !== seat && lettersOf(other)[0] === first);
  return clashes ? first + second.toLowerCase() : first;
}
