import type { Locale } from "../../games/game";
import { guarded } from "./guard";
import type { PackQuestion } from "./question";

type Pack = { name: string; questions: PackQuestion[] };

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
      ? [cell(each.correct.map(letter).join(" ")), "", "", ""]
      : ["", figure(each.value), cell(each.unit), figure(each.margin)]),
    cell(each.category),
    cell(each.explanation),
  ];
  const header = [question, ...places.map((place) => `${option} ${letter(place)}`), ...rest];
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

function letter(place: number): string {
  return String.fromCharCode(65 + place);
}

/** A fourth decimal keeps `1.234` from passing for thousands. */
function numeral(value: number | undefined): string {
  return String(value ?? "").replace(/\.\d{3}(?!\d)/, "$&0");
}

export function writeJson({ name, questions }: Pack): string {
  const lines = questions.map((question) => `    ${JSON.stringify(question)}`).join(",\n");
  return `{\n  "name": ${JSON.stringify(name)},\n  "questions": [\n${lines}\n  ]\n}\n`;
}

const TEMPLATES: Record<Locale, Pack> = {
  en: {
    name: "My questions",
    questions: [
      {
        text: "Which planet is nearest to the Sun?",
        options: ["Venus", "Mercury", "Mars", "Earth"],
        correct: [1],
        category: "Science",
        explanation: "Venus is hotter, but Mercury is nearer.",
      },
      {
        text: "Name a river that flows through Spain.",
        options: ["Ebro", "Loire", "Tagus", "Po"],
        correct: [0, 2],
        category: "Geography",
      },
      {
        text: "A spider has six legs.",
        options: ["True", "False"],
        correct: [1],
        category: "Science",
      },
      { text: "How long is a marathon?", value: 42.2, unit: "km", margin: 0.5, category: "Sport" },
      { text: "How many keys does a piano have?", value: 88, category: "Music" },
    ],
  },
  es: {
    name: "Mis preguntas",
    questions: [
      {
        text: "¿Qué planeta está más cerca del Sol?",
        options: ["Venus", "Mercurio", "Marte", "La Tierra"],
        correct: [1],
        category: "Ciencia",
        explanation: "Venus es más caliente, pero Mercurio está más cerca.",
      },
      {
        text: "Elige un río que pase por España.",
        options: ["Ebro", "Loira", "Tajo", "Po"],
        correct: [0, 2],
        category: "Geografía",
      },
      {
        text: "Las arañas tienen seis patas.",
        options: ["Verdadero", "Falso"],
        correct: [1],
        category: "Ciencia",
      },
      {
        text: "¿Cuánto mide un maratón?",
        value: 42.2,
        unit: "km",
        margin: 0.5,
        category: "Deporte",
      },
      { text: "¿Cuántas teclas tiene un piano?", value: 88, category: "Música" },
    ],
  },
};

/** A small pack with one question of each kind. `writeCsv` makes the file to download. */
export function templateFor(locale: Locale): Pack {
  return TEMPLATES[locale];
}
