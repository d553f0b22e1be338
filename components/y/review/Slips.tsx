import type { ReactElement } from "react";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { Assessment } from "@/lib/games/y/review/assess";
import { yReviewTexts } from "@/lib/i18n/y-review";
import { StoneIcon } from "../art/Stone";
import type { Cast } from "./cast";
import { GLYPHS, useWords } from "./useWords";

type Props = {
  cast: Cast;
  size: number;
  review: Assessment;
  /** The stage on the board. Null on a line of one's own. */
  at: number | null;
  seek(stage: number): void;
};

/** Each player's slips, with what each cost. */
export function Slips({ cast, size, review, at, seek }: Props): ReactElement {
  const t = useMessages(yReviewTexts);
  const words = useWords(size);
  return (
    <div className="grid grid-cols-2 gap-x-3">
      {cast.map(({ heading }, seat) => {
        const own = review.slips.filter((slip) => slip.seat === seat);
        return (
          <div
            key={seat}
            role="group"
            aria-label={t.slipsOf(words.colour(seat))}
            className="min-w-0"
          >
            <h3 className="mb-1 flex items-center gap-1.5 border-b border-line pb-1 font-bold">
              <StoneIcon seat={seat} className="size-5" />
              <Name>{heading}</Name>
            </h3>
            {own.length === 0 && !review.wanted && (
              <p className="py-1 text-sm text-ink-soft">{t.noSlips}</p>
            )}
            {own.map(({ number, played, grade, could, got }) => (
              <button
                key={number}
                type="button"
                aria-current={number === at}
                title={t.grades[grade]}
                onClick={() => seek(number)}
                className="flex min-h-8 w-full items-center gap-1 rounded-lg px-1.5 text-sm tabular-nums hover:bg-sunken aria-[current=true]:bg-sunken aria-[current=true]:ring-1 aria-[current=true]:ring-edge"
              >
                <span className="text-ink-soft">{number}.</span> <b>{words.move(played)}</b>{" "}
                <b aria-hidden className="text-danger">
                  {GLYPHS[grade]}
                </b>
                <span className="sr-only">{t.grades[grade]} </span>
                <span className="ml-auto text-ink-soft">−{words.percent(could - got)}</span>
              </button>
            ))}
          </div>
        );
      })}
    </div>
  );
}
