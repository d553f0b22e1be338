import type { Locale } from "../../games/game";
import { guarded } from "./guard";
import { letterOf } from "./letters";
import type { Pack, PackQuestion } from "./question";

/** Each language's spreadsheets expect their own separator. A `sep=` line makes Excel drop the BOM. */
const DIALECTS = {
  en: {
    separator: ",",
    decimal: ".",
    question: "Question",
    option: "Option",
    rest: ["Correct (letter)", "Value", "Unit", "Tolerance", "Category", "Explanation"],
  },
  es: {
    separator: ";",
    decimal: ",",
    question: "Pregunta",
    option: "Opción",
    rest: ["Correcta (letra)", "Valor", "Unidad", "Tolerancia", "Categoría", "Explicación"],
  },
} as const;

const LEAST_OPTIONS = 4;

export function writeCsv(questions: readonly PackQuestion[], locale: Locale): string {
  const { separator, decimal, question, option, rest } = DIALECTS[locale];
  const widths = questions.map((each) => ("options" in each ? each.options.length : 0));
  const places = [...Array(Math.max(LEAST_OPTIONS, ...widths)).keys()];
  const figure = (value: number | undefined): string => numeral(value).replace(".", decimal);
  const cellsOf = (each: PackQuestion): string[] => [
    cell(each.text),
    ...places.map((place) => cell("options" in each ? each.options[place] : "")),
    ...("options" in each
      ? [cell(each.correct.map(letterOf).join(" ")), "", "", ""]
      : ["", figure(each.value), cell(each.unit), figure(each.margin)]),
    cell(each.category),
    cell(each.explanation),
  ];
  const header = [question, ...places.map((place) => `${option} ${letterOf(place)}`), ...rest];
  const rows = [header, ...questions.map(cellsOf)];
  return `\ufeff${rows.map((cells) => `${cells.join(separator)}\r\n`).join("")}`;
}

/**
 * A spreadsheet that expects the other separator cuts a text where it finds one, quotes or not. A
 * word joiner there keeps the rest from being a formula, and the reader takes it out again.
 */
function cell(given = ""): string {
  const text = guarded(given.replace(/[^\P{Cc}\n\t\r]/gu, "").trim());
  const joined = text.replace(/[,;\t\n\r](?="*[=+\-@])/g, "$&\u2060");
  return text && `"${joined.replaceAll('"', '""')}"`;
}

/** A fourth decimal keeps `1.234` from passing for thousands. */
function numeral(value: number | undefined): string {
  return String(value ?? "").replace(/\.\d{3}(?!\d)/, "$&0");
}

export function writeJson({ name, questions }: Pack): string {
  const lines = questions.map((question) => `    ${JSON.stringify(question)}`).join(",\n");
  return `{\n  "name": ${JSON.stringify(name)},\n  "questions": [\n${lines}\n  ]\n}\n`;
}
