import type { Locale, Seat } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import { tableTexts } from "@/lib/i18n/y";
import { COLOUR_NAMES } from "../listing";
import { givenName } from "../notation/givenName";

/** What a YGN cannot tell: which seat is the viewer's, and which a computer's. */
export type Roles = { readonly you?: Seat | null; readonly computer?: Seat };

type Character = {
  /** Above their mistakes. */
  readonly heading: string;
  /** At the start of a sentence. Null for the viewer. */
  readonly subject: string | null;
};

export type Cast = readonly Character[];

/** What a review calls each seat, so that its story and its columns agree. */
export function castOf(names: readonly string[], { you, computer }: Roles, locale: Locale): Cast {
  return COLOUR_NAMES[locale].map((colour, seat) => {
    const name = givenName(names[seat] ?? "", seat);
    if (seat === you) return { heading: roomMessages[locale].you, subject: null };
    if (name === null) return { heading: colour, subject: colour };
    // Isolated, so that a name written right to left cannot reorder its sentence.
    const subject = seat === computer ? tableTexts[locale].computer : `\u2068${name}\u2069`;
    return { heading: name, subject };
  });
}
