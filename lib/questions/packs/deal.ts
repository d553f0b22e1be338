import type { Dealer, Showing } from "../../games/questions/dealing";
import { verbatim } from "../../games/questions/kind";
import { packKindOf, type PackQuestion, type Question } from "../../games/questions/kinds";
import { PACK_LIMITS } from "../../games/questions/pack-limits";
import { pick, type Random } from "../../games/random";
import { UNDESCRIBED } from "./pictures";

/** How many options the games can show. */
const WIDTHS = [2, 4, PACK_LIMITS.options];

export type Card = {
  /** By this a match knows that it has had the question. */
  readonly key: string;
  readonly question: PackQuestion;
  /** Its `type` in a game of each of the `WIDTHS`, or null where it cannot fairly be asked. */
  readonly types: readonly (string | null)[];
};

export function cardOf(key: string, question: PackQuestion): Card {
  const { pack } = packKindOf(question);
  return { key, question, types: WIDTHS.map((width) => pack.typeOf(question, width)) };
}

function widthOf({ types, ofFour }: Showing): number {
  if (ofFour) return 4;
  return types.includes("MULTIPLE") ? PACK_LIMITS.options : 2;
}

/** The cards that a game can ask. */
export function usableCards(cards: readonly Card[], showing: Showing): Card[] {
  const place = WIDTHS.indexOf(widthOf(showing));
  const only = showing.only && new Set(showing.only);
  return cards.filter(
    ({ types, question: { id = "" } }) =>
      showing.types.some((type) => type === types[place]) && only?.has(id) !== false,
  );
}

/**
 * Deals a fresh question, or else the one that was asked longest ago. Choices and numbers take turns
 * while both last, and any other kind can take either turn. `name` is the category of a question
 * that has none.
 */
export function packDealer(name: string, cards: readonly Card[]): Dealer {
  return (request, random) => {
    const lastUse = new Map(request.used.map((key, index) => [key, index]));
    const lastUseOf = ({ key }: Card): number => lastUse.get(key) ?? -1;
    const waiting = request.kind === "choice" ? "number" : "choice";
    const usable = usableCards(cards, request);
    const fresh = usable.filter(({ key }) => !lastUse.has(key));
    const inTurn = fresh.filter(({ question }) => packKindOf(question).name !== waiting);
    const oldest = usable.toSorted((a, b) => lastUseOf(a) - lastUseOf(b)).slice(0, 1);
    const open = [request.inOrder ? fresh.slice(0, 1) : inTurn, fresh, oldest].find(
      (each) => each.length > 0,
    );
    return open ? dealCard(pick(open, random), name, widthOf(request), random) : null;
  };
}

function dealCard(
  { key, question }: Card,
  name: string,
  mostOptions: number,
  random: Random,
): Question {
  const { text, category = name, explanation, picture, seconds } = question;
  const base = {
    keys: [key],
    category,
    confidential: true,
    text: verbatim(text),
    ...(explanation && { explanation: verbatim(explanation) }),
    ...(picture && {
      picture: { url: picture.url, alt: picture.alt ? verbatim(picture.alt) : UNDESCRIBED },
    }),
    ...(seconds && { seconds }),
  };
  return packKindOf(question).pack.deal(question, base, random, mostOptions);
}
