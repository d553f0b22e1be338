import { placeOfLetter } from "../../letters";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { placesWhere } from "../answer";
import type { Way } from "../finding";
import { folded } from "../text";
import { MOST_COLUMNS, type Layout, type Row } from "./row";

const WAYS: [Way, RegExp][] = [
  ["letter", /letter|letra/],
  ["text", /text/],
  // The last is Kahoot's, in both languages.
  ["position", /number|numero|#|\b1 ?- ?\d|(?:choose at least|al menos) (?:one|una)/],
];

/** The layout that a header row names, or null if the row is not a header. */
export function headerLayout(row: Row): Layout | null {
  const names = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell?.text ?? "");
  const isGift = /^(?:\/\/|::|[=~])/.test(names[0] ?? "");
  if (isGift || names.filter(Boolean).length < 2) return null;
  const known = Array.from(names, roleOf);
  const first = names.findIndex((name) => /\p{L}/u.test(name ?? ""));
  // The row is a question, whose options happen to be words such as "Question" and "Answer".
  if (!known[first] && /[?:…]$/.test(names[first] ?? "")) return null;
  const all = (role: Role): number[] => placesWhere(known, (each) => each?.role === role);
  const [lettered, plain] = [all("options"), all("answer")];
  const [answers, wrong] = [all("answers"), all("wrong")];
  // Several columns called "Answer" are the options, and another column says which is right.
  const options = lettered.length === 0 && plain.length > 1 ? plain : lettered;
  if (answers.length === 0 && options !== plain) answers.push(...plain);

  const [[value], [unit], [margin]] = [all("value"), all("unit"), all("margin")];
  const isAnswered = answers.length > 0 || value !== undefined;
  const isSure = all("answers").length > 0 && options.length + wrong.length > 1;
  const unknown = names.findIndex(
    (name, column) => /^\p{L}[\p{L} ]{0,30}$/u.test(name) && !known[column],
  );
  const [question = isSure ? unknown : -1] = [
    ...all("wording"),
    ...all("question"),
    ...all("text"),
  ];
  if (question < 0 || (!isAnswered && options.length < 2)) return null;

  const placeOf = (column: number): number => known[column]?.place ?? 0;
  // In "Correct answer, Option 2, Option 3", the first option is the answer.
  const areWrong = answers.length > 0 && Math.min(...options.map(placeOf)) === 2;
  // A lone "Answers" column, beside one that says which is right, lists the options.
  const plainList = plain.find((column) => !answers.includes(column));
  const said = folded(names[answers[0] ?? -1] ?? "");
  const isFromZero =
    /index|indice/.test(said) || options.some((at) => /\D0$/.test(names[at] ?? ""));
  return {
    question,
    options: areWrong ? [] : inPlace(options, placeOf),
    wrong: inPlace([...wrong, ...(areWrong ? options : [])], placeOf).filter(
      (column) => column >= 0,
    ),
    isWrongList: /s$/i.test(names[wrong[0] ?? -1] ?? ""),
    ...{ answers, value, unit, margin },
    list: options.length === 0 ? (all("list")[0] ?? plainList) : undefined,
    category: all("category")[0],
    explanation: all("explanation")[0],
    skipped: all("skipped"),
    way: isFromZero ? "from-zero" : WAYS.find(([, sign]) => sign.test(said))?.[0],
    named: known.filter(Boolean).length,
    isGuessed: !known[question],
  };
}

/** Sorts the options' columns. A skipped number leaves a -1, so that `4` still names "Option 4". */
function inPlace(columns: number[], placeOf: (column: number) => number): number[] {
  const sorted = columns.toSorted((one, other) => placeOf(one) - placeOf(other));
  const places = sorted.map(placeOf);
  const last = places.at(-1) ?? 0;
  if (places.includes(0) || new Set(places).size < places.length || last > PACK_LIMITS.options)
    return sorted;
  return Array.from({ length: last }, (_, index) => sorted[places.indexOf(index + 1)] ?? -1);
}

const ANSWER = "(?:answer choice|answer|respuesta|option|opcion|choice|alternativa|resp)e?s?";
const OPTION = `(?:answer option|possible answer|posible respuesta|opcion de respuesta|${ANSWER}|alternative|opt|opc|op|r|a)`;
const RIGHT = "(?:correct[ao]?s?|right|validas?|buena)";
const WRONG = "(?:(?:incorrect|errone)[ao]?s?|wrong|falsa|mala|distractor(?:es|s)?)";
const HOW = "(?:index|indice|number|numero|num|n|nº|no|letter|letra|text|texto)";
const PLACE = "(?: ?(?:n |nº ?|no )?(\\d{1,2})| ?([a-l]))";
const QUESTION = "(?:questions?|preguntas?)";

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`);

/** What a column holds, by its name. The first pattern that matches decides. */
const ROLES = [
  ["wording", whole(`${QUESTION} (?:text|texto)|(?:texto|enunciado) (?:de )?(?:la )?pregunta`)],
  ["question", whole(`${QUESTION}|enunciados?|cuestion|prompt|stem|statement|afirmacion`)],
  ["text", whole("text|texto|q")],
  [
    "skipped",
    whole(`id|n|no|nº|num|nro|number|numero|${QUESTION} (?:id|no|number)|n\\S* (?:de )?pregunta`),
  ],
  [
    "answers",
    whole(
      `(?:${HOW} (?:of |de )?(?:the |la )?)?(?:${RIGHT}(?: ?${ANSWER})?|${ANSWER} ?${RIGHT})(?: ${HOW}| ?\\d)?` +
        `|answer (?:key|${HOW})|solucion(?:es)?|solution|sol|rc|key|clave` +
        "|cual es la correcta|which is correct",
    ),
  ],
  ["wrong", whole(`(?:${ANSWER} ?)?${WRONG}(?: ?${ANSWER})?${PLACE}?`)],
  ["list", whole("options|opciones|choices|alternativas")],
  [
    "answer",
    whole("answers?|respuestas?|resp|ans|true (?:or )?false|verdadero (?:o )?falso|v (?:o )?f|t f"),
  ],
  ["options", whole(`${OPTION}${PLACE}|option|opcion|choice|alternativa|(\\d)|([a-l])`)],
  ["value", whole("value|valor|resultado|result|numeric answer|respuesta numerica")],
  ["unit", whole("units?|unidad(?:es)?")],
  ["margin", whole("tolerance|tolerancia|margin|margen|margin of error|margen de error")],
  ["category", whole("category|categoria|topic|tema|subject|materia|asignatura")],
  [
    "explanation",
    whole("(?:answer )?explanation|explicacion|feedback|retroalimentacion|justificacion"),
  ],
] as const;

type Role = (typeof ROLES)[number][0];

/** A column's role. A remark after its name, as in "Answer 1 - max 75 characters", is ignored. */
function roleOf(
  header: string | undefined,
  column: number,
): { role: Role; place: number } | undefined {
  if (!header || header.length > 200) return undefined;
  const isAsking = /^[^?]{12,}\?|^(?:question|pregunta|q)\?/i.test(header);
  if (isAsking && (column === 0 || !/correcta?\?$/i.test(header))) return undefined;
  if (/^(?:(?:question|pregunta) ?)?#$/i.test(header)) return { role: "skipped", place: 0 };
  const spelled = folded(header.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|\n/gu, " ")).replaceAll(
    "(s)",
    "",
  );
  const plainly = (text: string): string => text.replace(/[^\p{L}\d]+/gu, " ").trim();
  for (const name of new Set([plainly(spelled), plainly(spelled.split(/ [-–—] |[([]/)[0] ?? "")])) {
    for (const [role, pattern] of ROLES) {
      const match = pattern.exec(name);
      if (!match) continue;
      const mark = match.slice(1).find(Boolean) ?? "0";
      return { role, place: /\d/.test(mark) ? Number(mark) : placeOfLetter(mark) + 1 };
    }
  }
  return undefined;
}
