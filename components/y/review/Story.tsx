import type { ReactElement } from "react";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { Locale, Seat } from "@/lib/games/game";
import type { Assessment } from "@/lib/games/y/review/assess";
import type { Moral } from "@/lib/games/y/review/moral";
import { roomMessages } from "@/lib/i18n/room";
import { yMatchMessages } from "@/lib/i18n/y";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { StoneIcon } from "../art/Stone";
import { COLOUR_NAMES } from "../listing";
import { givenName } from "../notation/givenName";
import { GLYPHS, useWords } from "./useWords";

type Props = { moral: Moral; size: number; cast: Cast; seek(stage: number): void };

/** Why the game was lost, in a line. */
export function Story({ moral, size, cast, seek }: Props): ReactElement {
  const { story: t } = useMessages(yReviewMessages);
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

type SlipsProps = {
  cast: Cast;
  size: number;
  review: Assessment;
  /** The stage on the board. Null on a line of one's own. */
  at: number | null;
  seek(stage: number): void;
};

/** Each player's slips, with what each cost. */
export function Slips({ cast, size, review, at, seek }: SlipsProps): ReactElement {
  const t = useMessages(yReviewMessages);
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

/** What a YGN cannot tell: which seat is the viewer's, and which a computer's. */
export type Roles = { readonly you?: Seat | null; readonly computer?: Seat };

type Character = {
  /** Above their mistakes. */
  readonly heading: string;
  /** At the start of a sentence. Null for the viewer. */
  readonly subject: string | null;
};

type Cast = readonly Character[];

/** What a review calls each seat, so that its story and its columns agree. */
export function castOf(names: readonly string[], { you, computer }: Roles, locale: Locale): Cast {
  return COLOUR_NAMES[locale].map((colour, seat) => {
    const name = givenName(names[seat] ?? "", seat);
    if (seat === you) return { heading: roomMessages[locale].you, subject: null };
    if (name === null) return { heading: colour, subject: colour };
    // Isolated, so that a name written right to left cannot reorder its sentence.
    const subject = seat === computer ? yMatchMessages[locale].computer : `\u2068${name}\u2069`;
    return { heading: name, subject };
  });
}
