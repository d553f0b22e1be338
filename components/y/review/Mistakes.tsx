import type { ReactElement } from "react";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { Locale, Seat } from "@/lib/games/game";
import type { Assessment, Conclusion } from "@/lib/games/y/review/assess";
import { roomMessages } from "@/lib/i18n/room";
import { yMatchMessages } from "@/lib/i18n/y";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { COLOUR_NAMES } from "..";
import { StoneIcon } from "../art/Stone";
import { givenName } from "../notation/givenName";
import { GLYPHS, useWords } from "./useWords";

type Props = {
  conclusion: Conclusion;
  size: number;
  labels: SeatLabels;
  seek(stage: number): void;
};

/** Why the game was lost, in a line. */
export function ConclusionText({ conclusion, size, labels, seek }: Props): ReactElement {
  const { conclusion: t } = useMessages(yReviewMessages);
  const words = useWords(size);
  const who = (seat: Seat): string | null => labels[seat]?.subject ?? null;

  function sentence(): string {
    if (conclusion.kind === "even") return t.even;
    if (conclusion.kind === "forfeit")
      return t.forfeit(who(conclusion.seat), words.percent(conclusion.chance));
    if (!("mistake" in conclusion)) return t[conclusion.kind](who(conclusion.seat));
    const { number, played, better } = conclusion.mistake;
    return t[conclusion.kind](who(conclusion.seat), number, words.move(played), words.move(better));
  }

  return (
    <p className="min-w-0 leading-snug font-bold wrap-anywhere">
      {sentence()}{" "}
      {"mistake" in conclusion && (
        <button
          type="button"
          onClick={() => seek(conclusion.mistake.number)}
          className="rounded-sm whitespace-nowrap text-brass-ink underline underline-offset-2"
        >
          {t.show}
        </button>
      )}
    </p>
  );
}

type MistakesProps = {
  labels: SeatLabels;
  size: number;
  review: Assessment;
  /** The stage on the board. Null on a line of one's own. */
  at: number | null;
  seek(stage: number): void;
};

/** Each player's mistakes, with the chance that each cost. */
export function Mistakes({ labels, size, review, at, seek }: MistakesProps): ReactElement {
  const t = useMessages(yReviewMessages);
  const words = useWords(size);
  return (
    <div className="grid grid-cols-2 gap-x-3">
      {labels.map(({ heading }, seat) => {
        const own = review.mistakes.filter((mistake) => mistake.seat === seat);
        return (
          <div
            key={seat}
            role="group"
            aria-label={t.mistakesOf(words.colour(seat))}
            className="min-w-0"
          >
            <h3 className="mb-1 flex items-center gap-1.5 border-b border-line pb-1 font-bold">
              <StoneIcon seat={seat} className="size-5" />
              <Name>{heading}</Name>
            </h3>
            {own.length === 0 && !review.wanted && (
              <p className="py-1 text-sm text-ink-soft">{t.noMistakes}</p>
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

/** What a YGN cannot tell: which seat is the viewer's, and which a computer's. */
export type Roles = { readonly you?: Seat | null; readonly computer?: Seat };

type SeatLabel = {
  /** The heading above the seat's mistakes. */
  readonly heading: string;
  /** The seat's name as the subject of a sentence, or null if the sentence should say "you". */
  readonly subject: string | null;
};

type SeatLabels = readonly SeatLabel[];

/** What a review calls each seat, so that its conclusion and its columns agree. */
export function seatLabelsOf(
  names: readonly string[],
  { you, computer }: Roles,
  locale: Locale,
): SeatLabels {
  return COLOUR_NAMES[locale].map((colour, seat) => {
    const name = givenName(names[seat] ?? "", seat);
    if (seat === you) return { heading: roomMessages[locale].you, subject: null };
    if (name === null) return { heading: colour, subject: colour };
    // The Unicode isolates stop a right-to-left name from reordering its sentence.
    const subject = seat === computer ? yMatchMessages[locale].computer : `\u2068${name}\u2069`;
    return { heading: name, subject };
  });
}
