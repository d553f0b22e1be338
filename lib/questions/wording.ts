import type { Locale } from "../games/game";
import type { Figure, Wording } from "../games/questions/kind";
import type { Measure } from "./measure";

const FORMATS: Record<Locale, Intl.NumberFormat> = {
  en: new Intl.NumberFormat("en", { maximumSignificantDigits: 7 }),
  es: new Intl.NumberFormat("es", { maximumSignificantDigits: 7 }),
};

const TIMES = { en: "One is {} times the other", es: "Una cifra es {} veces la otra" };
const PERCENT = {
  en: "One is {}% more than the other",
  es: "Una cifra supera a la otra en un {} %",
};

export function inEach(say: (locale: Locale) => string): Wording {
  return { en: say("en"), es: say("es") };
}

/** Puts words at the `{}` of a text. */
export function filled(text: Wording, words: Wording): Wording {
  return {
    en: text.en.replace("{}", words.en),
    es: text.es
      .replace("{}", words.es)
      .replace(/ de el /g, " del ")
      .replace(/(millón|millones) veces/, "$1 de veces"),
  };
}

/** A name as it stands alone: "the Nile" is "Nile", while "El Salvador" keeps its article. */
export function label(name: Wording): Wording {
  return inEach((locale) =>
    name[locale].replace(/^(?:the|el|la|los|las) /, "").replace(/^./, (it) => it.toUpperCase()),
  );
}

export function figure(measure: Measure, value: number): Figure {
  const text = inEach((locale) => withUnit(measure, value, locale));
  return { value, text, source: measure.source };
}

function withUnit({ unit, singular }: Measure, value: number, locale: Locale): string {
  if (unit === "year") return String(value);
  if (unit === "latitude") return `${amount(Math.abs(value), locale)}° ${value < 0 ? "S" : "N"}`;
  const word = ((value === 1 && singular) || unit)[locale];
  if (locale === "en") return `${amount(value, locale)}${word.startsWith("%") ? "" : " "}${word}`;
  return `${amount(value, locale)}${value >= 1e6 ? " de" : ""} ${word}`;
}

/** Spanish counts on in millions, which spares its readers the two meanings of "billion". */
function amount(value: number, locale: Locale): string {
  const { format } = FORMATS[locale];
  if (value < 1e6) return format(value);
  if (locale === "es") return value === 1e6 ? "1 millón" : `${format(value / 1e6)} millones`;
  return value < 1e9 ? `${format(value / 1e6)} million` : `${format(value / 1e9)} billion`;
}

export function gap(measure: Measure, low: number, high: number): Wording {
  const say = (text: Wording, value: number): Wording =>
    filled(
      text,
      inEach((locale) => amount(value, locale)),
    );
  const ratio = high / low;
  if (measure.choice?.gap) return say(measure.choice.gap, high - low);
  if (ratio < 1.995) return say(PERCENT, Math.round((ratio - 1) * 100));
  return say(TIMES, Number(ratio.toPrecision(2)));
}
