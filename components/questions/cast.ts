import type { Seat } from "@/lib/games/game";

/** Who is answering: their names by seat, which of them are bots, and which is the viewer. */
export type Cast = {
  readonly names: readonly string[];
  readonly bots?: readonly boolean[];
  readonly you: Seat | null;
};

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
