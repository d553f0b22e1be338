import { useMemo } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import { nameOf, stoneAt } from "@/lib/games/y/board";
import { lastCell, type Play, type YAction } from "@/lib/games/y/play";
import type { Grade } from "@/lib/games/y/review/assess";
import { yMatchMessages } from "@/lib/i18n/y";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { COLOUR_NAMES } from "..";

/** Chess's annotation marks, so that a grade is never shown by colour alone. */
export const GLYPHS: Readonly<Record<Grade, string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

type Words = {
  colour(seat: Seat): string;
  percent(chance: number): string;
  move(action: YAction): string;
  /** The move that led to that stage: its number, its colour and its cell. */
  stage(play: Play): string;
};

/** Who made the last move. Null before the first. */
function lastMover({ moves, position }: Play): Seat | null {
  const cell = lastCell(moves);
  return cell && stoneAt(position, cell);
}

export function useWords(size: number): Words {
  const t = useMessages(yReviewMessages);
  const { swapMove } = useMessages(yMatchMessages);
  const colours = useMessages(COLOUR_NAMES);
  const locale = useLocale();
  return useMemo(() => {
    const colour = (seat: Seat): string => colours[seat] ?? "";
    const move = (action: YAction): string =>
      action.type === "swap" ? swapMove : nameOf(size, action);
    return {
      colour,
      move,
      percent: new Intl.NumberFormat(locale, { style: "percent" }).format,
      stage(play) {
        const [seat, last] = [lastMover(play), play.moves.at(-1)];
        return seat === null || !last
          ? t.start
          : t.move(play.moves.length, colour(seat), move(last));
      },
    };
  }, [t, swapMove, colours, locale, size]);
}
