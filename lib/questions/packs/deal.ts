import type { Locale } from "../../games/game";
import type { Dealer, Question, Wording } from "../../games/question";
import { pick, shuffled, type Random } from "../../games/random";
import { kindOf, sortedOptions, type PackNumber, type PackQuestion } from "./question";

/** A pack's question, and the key by which a match knows that it has had it. */
export type Card = { readonly key: string; readonly question: PackQuestion };

/** `name` stands in for the category of a question that has none. */
export function packDealer(name: string, cards: readonly Card[]): Dealer {
  return ({ kind, anyKind, used, ofFour }, random) => {
    const lastUse = new Map(used.map((key, index) => [key, index]));
    const lastUseOf = ({ key }: Card): number => lastUse.get(key) ?? -1;
    const isWanted = ({ question }: Card): boolean => kindOf(question) === kind;
    const allowed = anyKind ? cards : cards.filter(isWanted);
    const fresh = allowed.filter(({ key }) => !lastUse.has(key));
    const oldest = allowed.toSorted((a, b) => lastUseOf(a) - lastUseOf(b)).slice(0, 1);
    const open = [fresh.filter(isWanted), fresh, oldest].find((each) => each.length > 0);
    return open ? asked(pick(open, random), name, ofFour ? 4 : 2, random) : null;
  };
}

function asked({ key, question }: Card, name: string, most: number, random: Random): Question {
  const { text, category = name, explanation } = question;
  const common = {
    keys: [key],
    category,
    confidential: true,
    text: verbatim(text),
    ...(explanation && { explanation: verbatim(explanation) }),
  };
  if (!("options" in question)) return { ...common, ...askedNumber(question) };
  const { right, wrong } = sortedOptions(question);
  const answer = pick(right, random);
  const options = shuffled([answer, ...shuffled(wrong, random).slice(0, most - 1)], random);
  return {
    ...common,
    kind: "choice",
    options: options.map((option) => ({ text: verbatim(option) })),
    right: options.indexOf(answer),
  };
}

type Measured = Omit<Extract<Question, { kind: "number" }>, "keys" | "category" | "text">;

function askedNumber({ value, unit, ...own }: PackNumber): Measured {
  // "Within 5%" of a year is a century either way.
  const isYear = !unit && Number.isInteger(value) && value >= 1000 && value <= 2100;
  const margin = own.margin ?? (isYear ? 0 : undefined);
  const shown = (locale: Locale): string => {
    // A number of four digits may be a year.
    const format = new Intl.NumberFormat(locale, {
      useGrouping: Math.abs(value) >= 10_000,
      maximumSignificantDigits: 15,
    });
    return [format.format(value), ...(unit ? [unit] : [])].join(" ");
  };
  return {
    kind: "number",
    figure: { value, text: { en: shown("en"), es: shown("es") } },
    ...(unit && { unit: verbatim(unit) }),
    ...(margin !== undefined && { margin }),
  };
}

function verbatim(text: string): Wording {
  return { en: text, es: text };
}
