import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import type { Moral } from "@/lib/games/y/review/moral";
import { yReviewTexts } from "@/lib/i18n/y-review";
import type { Cast } from "./cast";
import { useWords } from "./useWords";

type Props = { moral: Moral; size: number; cast: Cast; seek(stage: number): void };

/** Why the game was lost, in a line. */
export function Story({ moral, size, cast, seek }: Props): ReactElement {
  const { story: t } = useMessages(yReviewTexts);
  const words = useWords(size);
  const who = (seat: Seat): string | null => cast[seat]?.subject ?? null;

  function told(): string {
    if (moral.kind === "even") return t.even;
    if (moral.kind === "forfeit") return t.forfeit(who(moral.seat), words.percent(moral.chance));
    if (!("slip" in moral)) return t[moral.kind](who(moral.seat));
    const { number, played, better } = moral.slip;
    return t[moral.kind](who(moral.seat), number, words.move(played), words.move(better));
  }

  return (
    <p className="min-w-0 leading-snug font-bold wrap-anywhere">
      {told()}{" "}
      {"slip" in moral && (
        <button
          type="button"
          onClick={() => seek(moral.slip.number)}
          className="rounded-sm whitespace-nowrap text-brass-ink underline underline-offset-2"
        >
          {t.show}
        </button>
      )}
    </p>
  );
}
