import type { Locale } from "../../games/game";
import { guarded } from "./guard";
import { letterOf } from "./letters";
import { packKindOf, type Pack, type PackQuestion } from "../../games/questions/kinds";
import type { Columns, PackedBase } from "../../games/questions/kind";
import { typedAs } from "../../games/questions/number";

/** Each language's spreadsheets expect their own separator. A `sep=` line makes Excel drop the BOM. */
const DIALECTS = {
  en: {
    separator: ",",
    question: "Question",
    option: "Option",
    rest: ["Correct (letter)", "Value", "Unit", "Tolerance", "Category", "Explanation"],
  },
  es: {
    separator: ";",
    question: "Pregunta",
    option: "Opción",
    rest: ["Correcta (letra)", "Valor", "Unidad", "Tolerancia", "Categoría", "Explicación"],
  },
} as const;

const LEAST_OPTIONS = 4;

export function writeCsv(questions: readonly PackQuestion[], locale: Locale): string {
  const { separator, question, option, rest } = DIALECTS[locale];
  const answers = questions.map((each) => {
    const { text, category, explanation } = each;
    return { text, category, explanation, ...packKindOf(each).pack.columns(each) };
  });
  const widths = answers.map(({ options = [] }) => options.length);
  const places = [...Array(Math.max(LEAST_OPTIONS, ...widths)).keys()];
  const cellsOf = (each: PackedBase & Columns): string[] => [
    cell(each.text),
    ...places.map((place) => cell(each.options?.[place])),
    cell(each.correct?.map(letterOf).join(" ")),
    typedAs(each.value, locale),
    cell(each.unit),
    typedAs(each.margin, locale),
    cell(each.category),
    cell(each.explanation),
  ];
  const header = [question, ...places.map((place) => `${option} ${letterOf(place)}`), ...rest];
  const rows = [header, ...answers.map(cellsOf)];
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

export function writeJson({ name, questions }: Pack): string {
  const lines = questions.map((question) => `    ${JSON.stringify(question)}`).join(",\n");
  return `{\n  "name": ${JSON.stringify(name)},\n  "questions": [\n${lines}\n  ]\n}\n`;
}
