import { NUMERAL, numeralValues, wordTerms } from "../../../games/questions/read-number";

export const MARKS = ["decimal-point", "decimal-comma"] as const;
export type Mark = (typeof MARKS)[number];

export type Amount = {
  /** Its value for each decimal mark. The two differ only for a number such as `1.234`. */
  values: Record<Mark, number>;
  /** The decimal mark, if the way that it is written settles that. */
  shows?: Mark;
  unit?: string;
};

const LONGEST = 120;
const AMOUNT = new RegExp(`^([-+]?) ?([$€£]?) ?([-+]?)(${NUMERAL.source}) ?(.*)$`, "i");
/** A unit is one or two words, so neither `1/2` nor `12 de octubre` is a number with a unit. */
const UNIT = /^(?!(?:de|of|y|and|o|or|a|to|x) )[\p{L}%‰°$€£][^\s]*(?: \p{L}+\.?)?$/u;

/** What follows the number in "2x", "3m+2", "2H2O", "3D" or "19th century" is no unit. */
const NOT_A_UNIT =
  /^[-+]?[\d.,]+(?:(?:[abnpxyzπ]{1,3}|D|st|nd|rd|th)(?![\p{L}/])| x$|\p{Lu}\p{L}?\d\p{Lu})|[^\deE][+=]/u;

const MONTH =
  /(?:^| )(?:january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|enero|febrero|marzo|abril|mayo|junio|julio|agosto|(?:septiem|octu|noviem|diciem)bre)$/i;

export function exactly(value: number, unit?: string): Amount {
  return { values: { "decimal-point": value, "decimal-comma": value }, unit };
}

export function isUnsure({ values }: Amount): boolean {
  return values["decimal-point"] !== values["decimal-comma"];
}

/** A margin in the amount's own unit. One in per cent is a share of it, unless its unit is % too. */
export function marginAround({ values, unit }: Amount, margin: Amount, mark: Mark): number {
  const size = margin.values[mark];
  const isShare = margin.unit === "%" && unit !== "%";
  return isShare ? rounded((Math.abs(values[mark]) * size) / 100) : size;
}

/** Reads `1.234,5`, `$20`, `8,849 m` or `47 millones`. Unlike `readNumber`, it keeps the unit. */
export function amountOf(written: string): Amount | null {
  if (written.length > LONGEST) return null;
  const text = written.replace(/\s+/g, " ").replace(/[−–]/g, "-").replaceAll("’", "'").trim();
  const [, sign, currency, lateSign, numeral, after = ""] = AMOUNT.exec(text) ?? [];
  if (!numeral) return null;
  const { scale, rest } = scaleOf(after);
  if (MONTH.test(rest) || (rest && NOT_A_UNIT.test(text))) return null;
  if (rest && (!UNIT.test(rest) || /^\p{L}\d\d|\d\D*\d|^x\d/u.test(rest))) return null;

  const factor = [sign, lateSign].includes("-") ? -scale : scale;
  const plain = numeral.toLowerCase();
  const readings = [...new Set([...numeralValues(plain, "en"), ...numeralValues(plain, "es")])];
  const [small, large] = readings.sort((one, other) => one - other);
  if (small === undefined) return null;
  const sized = (size: number): number => (scale === 1 ? size * factor : rounded(size * factor));
  const unit = rest || currency || undefined;
  if (large === undefined) return { ...exactly(sized(small), unit), shows: markShownBy(plain) };
  if (plain.includes("'")) return exactly(sized(large), unit);
  const [point, comma] = plain.includes(".") ? [small, large] : [large, small];
  return { values: { "decimal-point": sized(point), "decimal-comma": sized(comma) }, unit };
}

function scaleOf(after: string): { scale: number; rest: string } {
  const words = after.split(" ");
  let scale = 1;
  while (words[0] && words[0].length > 2) {
    const [term] = wordTerms(words[0].toLowerCase().replace("ó", "o"), "es");
    if (term?.kind !== "scale") break;
    scale *= term.value;
    words.shift();
  }
  const rest = words.join(" ");
  return { scale, rest: scale === 1 ? rest : rest.replace(/^(?:de|of) /, "") };
}

/** The last mark is the decimal one, unless it is there twice. */
function markShownBy(numeral: string): Mark | undefined {
  const marks = numeral.replace(/[^.,]/g, "");
  if (marks === "" || /[.,]$/.test(numeral)) return undefined;
  return /(?:^|,)\.$|,,$/.test(marks) ? "decimal-point" : "decimal-comma";
}

/** Removes binary noise: half of 3.142 − 3.141 comes out as 0.0004999999999999449. */
export function rounded(value: number, beside = value): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  const lost = Math.max(0, Math.ceil(Math.log10(Math.abs(beside / value))));
  return Number(value.toPrecision(Math.max(1, 15 - lost)));
}
