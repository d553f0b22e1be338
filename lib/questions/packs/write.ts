import type { Locale } from "../../games/game";
import type { Columns, PackedBase } from "../../games/questions/kind";
import { packKindOf, type Pack, type PackQuestion } from "../../games/questions/kinds";
import { typedAs } from "../../games/questions/number";
import { letterOf } from "./letters";

/** Each language's spreadsheets expect their own separator. A `sep=` line makes Excel drop the BOM. */
const DIALECTS = {
  en: {
    separator: ",",
    question: "Question",
    option: "Option",
    rest: [
      "Correct (letter)",
      "Value",
      "Unit",
      "Tolerance",
      "Category",
      "Explanation",
      "Type",
      "Seconds",
    ],
    types: {
      choice: "Choice",
      select: "All that apply",
      typed: "Typed",
      exact: "Typed exactly",
      order: "Order",
      poll: "Poll",
      number: "Number",
    },
  },
  es: {
    separator: ";",
    question: "Pregunta",
    option: "Opción",
    rest: [
      "Correcta (letra)",
      "Valor",
      "Unidad",
      "Tolerancia",
      "Categoría",
      "Explicación",
      "Tipo",
      "Segundos",
    ],
    types: {
      choice: "Opciones",
      select: "Todas las correctas",
      typed: "Escrita",
      exact: "Escrita exacta",
      order: "Ordenar",
      poll: "Encuesta",
      number: "Número",
    },
  },
} as const;

const LEAST_OPTIONS = 4;
/** Without it, Excel does not read a file as UTF-8. */
const BOM = "\ufeff";

const FORMULA = /^[=+\-@＝＋－＠]/;
const FROM_WEB = /&#?\w{1,32};|\u00a0/;
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
const LIKE_MONTH =
  /(?:jan|ene|feb|mar|a[pb]r|may|jun|jul|a[ug][go]|sep|oct|nov|d[ei]c)[a-z]{0,7}/gi;
const MONTHS =
  "january february march april may june july august september october november december enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split(
    " ",
  );
const FIGURES = /^[\d\s.,:/%$€£()+-]+$/;

export function writeCsv(questions: readonly PackQuestion[], locale: Locale): string {
  const { question, option, rest, types } = DIALECTS[locale];
  const answers = questions.map((each) => {
    const { text, category, explanation, seconds } = each;
    const { name, pack } = packKindOf(each);
    const type = types["exact" in each && each.exact ? "exact" : name];
    return { text, category, explanation, seconds, type, ...pack.columns(each) };
  });
  const widths = answers.map(({ options = [] }) => options.length);
  const places = [...Array(Math.max(LEAST_OPTIONS, ...widths)).keys()];
  const cellsOf = (each: PackedBase & Columns & { type: string }): string[] => [
    cell(each.text),
    ...places.map((place) => cell(each.options?.[place])),
    cell(each.correct?.map(letterOf).join(" ")),
    typedAs(each.value, locale),
    cell(each.unit),
    typedAs(each.margin, locale),
    cell(each.category),
    cell(each.explanation),
    each.type,
    String(each.seconds ?? ""),
  ];
  const header = [question, ...places.map((place) => `${option} ${letterOf(place)}`), ...rest];
  const rows = [header, ...answers.map(cellsOf)];
  return BOM + rows.map((cells) => lineOf(cells, locale)).join("");
}

/** Any table as CSV for that language's spreadsheets, a line at a time. Its texts stay text. */
export function* csvLines(rows: Iterable<(string | number)[]>, locale: Locale): Generator<string> {
  yield BOM;
  for (const row of rows) {
    const cells = row.map((each) =>
      typeof each === "number" ? typedAs(each, locale) : cell(each),
    );
    yield lineOf(cells, locale);
  }
}

function lineOf(cells: readonly string[], locale: Locale): string {
  return `${cells.join(DIALECTS[locale].separator)}\r\n`;
}

export function writeJson({ name, questions }: Pack): string {
  const lines = questions.map((question) => `    ${JSON.stringify(question)}`).join(",\n");
  return `{\n  "name": ${JSON.stringify(name)},\n  "questions": [\n${lines}\n  ]\n}\n`;
}

/**
 * A spreadsheet that expects the other separator cuts a text where it finds one, quotes or not. A
 * word joiner there keeps the rest from being a formula, and the reader takes it out again.
 */
function cell(given = ""): string {
  const plain = given.replace(/[^\P{Cc}\n\t\r]/gu, "").trim();
  // A leading apostrophe tells a spreadsheet that the cell is text.
  const text = needsGuard(plain) ? `'${plain}` : plain;
  const joined = text.replace(/[,;\t\n\r](?="*[=+\-@])/g, "$&\u2060");
  return text && `"${joined.replaceAll('"', '""')}"`;
}

/**
 * Whether a spreadsheet would take the text for a formula, a number or a date. A no-break space is
 * guarded from our own reader, and an entity such as `&lt;` from that of older versions.
 */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  if (FORMULA.test(bare) || FROM_WEB.test(bare)) return true;
  if (!/\d/.test(bare) || WHOLE_NUMBER.test(bare)) return false;
  // "Marta 2" is no date. But older exports guarded it, so after an apostrophe it still counts as one.
  const isMonth = (word: string): boolean =>
    bare !== text || MONTHS.some((month) => month.startsWith(word.toLowerCase()));
  const rest = bare.replace(LIKE_MONTH, (word) => (isMonth(word) ? "" : word));
  return FIGURES.test(rest.replace(/(?<=\d)e(?=[+-]?\d)|[ap]m$/i, ""));
}

/** A cell without its guarding apostrophe. Null if it has none, or it is text, as in `'90s`. */
export function unguarded(cell: string): string | null {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : null;
}
