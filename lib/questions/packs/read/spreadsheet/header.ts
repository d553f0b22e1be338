import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { placeOfLetter } from "../../letters";
import { COLUMN_ROLES, REPEATABLE_ROLES, type ColumnRole } from "../../roles";
import { placesWhere } from "../answer";
import type { Way } from "../finding";
import { folded } from "../text";
import { MOST_COLUMNS, textAt, textsOf, type Known, type Row } from "./row";

/** How to read the rows of a table: its roles, with what the header's words add to them. */
export type Layout = {
  roles: readonly ColumnRole[];
  /** The columns that have each role. Options are in the order of their own numbers or letters. */
  columns: Record<ColumnRole, number[]>;
  header?: Row;
  /** How the header says that answers are written. */
  way?: Way;
  /** The column of wrong options has a plural name, so one cell may hold several. */
  isWrongList: boolean;
  isInMinutes: boolean;
  /** It has the header of Sobremesa's own export and template. */
  isOurs: boolean;
};

const WAYS: [Way, RegExp][] = [
  ["letter", /letter|letra/],
  ["text", /text/],
  // The last is Kahoot's, in both languages.
  ["position", /number|numero|#|\b1 ?- ?\d|(?:choose at least|al menos) (?:one|una)/],
];

const OUR_HEADER =
  /,(?:Correct \(letter\),Value,Unit,Tolerance,Category,Explanation|Correcta \(letra\),Valor,Unidad,Tolerancia,Categoría,Explicación)(?:,|$)/;

export function layoutOf(roles: readonly ColumnRole[], header?: Row): Layout {
  const columns = Object.fromEntries(
    COLUMN_ROLES.map((role) => [role, placesWhere(roles, (each) => each === role)]),
  ) as Layout["columns"];
  const nameAt = (column: number | undefined): string => (header ? textAt(header, column) : "");
  const said = folded(nameAt(columns.answer[0]));
  const isFromZero =
    /index|indice/.test(said) || columns.option.some((column) => /\D0$/.test(nameAt(column)));
  const option = inPlace(columns.option, (column) => meaningOf(nameAt(column), column)?.place ?? 0);
  return {
    roles,
    columns: { ...columns, option },
    header,
    way: isFromZero ? "from-zero" : WAYS.find(([, sign]) => sign.test(said))?.[0],
    isWrongList: /s$/i.test(nameAt(columns.wrong[0])),
    isInMinutes: /^(?!.*se[cg]).*\bmin(?:ut[eo]s)?\b/is.test(
      nameAt(columns.seconds[0]).slice(0, 200),
    ),
    isOurs: header !== undefined && OUR_HEADER.test(textsOf(header).join()),
  };
}

/** Sorts the options' columns. A skipped number leaves a -1, so that `4` still names "Option 4". */
function inPlace(columns: number[], placeOf: (column: number) => number): number[] {
  const places = columns.map(placeOf);
  const last = Math.max(0, ...places);
  if (places.includes(0) || new Set(places).size < places.length || last > PACK_LIMITS.options)
    return columns;
  return Array.from({ length: last }, (_, index) => columns[places.indexOf(index + 1)] ?? -1);
}

/** The roles that a row names, if it names enough of them to be a header beyond doubt. */
export function headerRoles(row: Row): Known | null {
  const isGift = /^(?:\/\/|::|[=~])/.test(textAt(row, 0));
  const texts = textsOf(row);
  if (isGift || texts.length < 2) return null;
  const known = namedRoles(row);
  const first = row.cells.findIndex((cell) => /\p{L}/u.test(cell?.text ?? ""));
  // The row is a question, whose options happen to be words such as "Question" and "Answer".
  if (!known[first] && /[?:…]$/.test(textAt(row, first))) return null;
  const count = (...roles: ColumnRole[]): number =>
    known.filter((role) => role && roles.includes(role)).length;
  const hasOptions = count("option", "wrong") > 1;
  const isHeader = count("question")
    ? hasOptions || count("answer", "value", "options") > 0
    : hasOptions && texts.some((text) => meaningOf(text, 1)?.name === "correct");
  return isHeader ? known : null;
}

/** The role that each of a row's names gives to its column. */
export function namedRoles(row: Row): Known {
  const meanings = Array.from(row.cells.slice(0, MOST_COLUMNS), (cell, column) =>
    meaningOf(cell?.text ?? "", column),
  );
  const all = (name: Name): number[] => placesWhere(meanings, (each) => each?.name === name);
  const [question] = [...all("wording"), ...all("question"), ...all("text")];
  const [options, plain, isMarked] = [all("option"), all("answer"), all("correct").length > 0];
  // In "Correct answer, Option 2, Option 3", the first option is the answer.
  const areWrong =
    (isMarked || plain.length > 0) &&
    Math.min(...options.map((column) => meanings[column]?.place ?? 0)) === 2;
  // Beside a column that says which is right, one called "Answer" holds an option, or all of them.
  const asOptions = plain.length > 1 ? "option" : isMarked ? "options" : "answer";
  const roles = meanings.map((meaning, column): ColumnRole | undefined => {
    const name = meaning?.name;
    if (name === "wording" || name === "question" || name === "text")
      return column === question ? "question" : undefined;
    if (name === "numbering" || name === "other") return "skip";
    if (name === "correct" || name === "accepted") return "answer";
    if (name === "answer") return options.length === 0 ? asOptions : isMarked ? "skip" : "answer";
    if (name === "options" && options.length > 0) return "skip";
    return name === "option" && areWrong ? "wrong" : name;
  });
  return roles.map((role, column) =>
    !role || REPEATABLE_ROLES.includes(role) || roles.indexOf(role) === column ? role : "skip",
  );
}

/** Whether a column's name says that it numbers the questions. */
export function isNumberingName(name: string): boolean {
  return meaningOf(name, 0)?.name === "numbering";
}

const FRONT = /^(?:front|anverso|frente|term|termino|word|palabra|concepto?)$/;
const BACK =
  /^(?:back|reverso|dorso|definition|definicion|meaning|significado|translation|traduccion)$/;

/** The columns that a row names as a card's two sides. Further down a file, it could be a card itself. */
export function cardSides(row: Row): { front: number; back: number } | null {
  const names = Array.from(row.cells, (cell) => folded(cell?.text.slice(0, 20) ?? ""));
  const front = names.findIndex((name) => FRONT.test(name));
  const back = names.findIndex((name) => BACK.test(name));
  return front >= 0 && back >= 0 && !headerRoles(row) ? { front, back } : null;
}

const ANSWER = "(?:answer choice|answer|respuesta|option|opcion|choice|alternativa|resp)e?s?";
const OPTION = `(?:answer option|possible answer|posible respuesta|opcion de respuesta|${ANSWER}|alternative|opt|opc|op|r|a)`;
const RIGHT = "(?:correct[ao]?s?|right|validas?|buena)";
const WRONG = "(?:(?:incorrect|errone)[ao]?s?|wrong|falsa|mala|distractor(?:es|s)?)";
const HOW = "(?:index|indice|number|numero|num|n|no|letter|letra|text|texto)";
const PLACE = "(?: ?(?:n |no ?)?(\\d{1,2})| ?([a-l]))";
const QUESTION = "(?:questions?|preguntas?)";

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`);

/** What a column holds, by its name. The first pattern that matches decides. */
const NAMES = [
  ["wording", whole(`${QUESTION} (?:text|texto)|(?:texto|enunciado) (?:de )?(?:la )?pregunta`)],
  ["question", whole(`${QUESTION}|enunciados?|cuestion|prompt|stem|statement|afirmacion`)],
  ["text", whole("text|texto|q")],
  [
    "numbering",
    whole(`id|n|no|num|nro|number|numero|${QUESTION} (?:id|no|number)|n\\S* (?:de )?pregunta`),
  ],
  [
    "correct",
    whole(
      `(?:${HOW} (?:of |de )?(?:the |la )?)?(?:${RIGHT}(?: ?${ANSWER})?|${ANSWER} ?${RIGHT})(?: ${HOW}| key| ?\\d)?` +
        `|answer (?:key|${HOW})|solucion(?:es)?|solution|sol|rc|key|clave` +
        `|cual es la correcta|which is correct|(?:is|es) ${RIGHT}|correctness|clave de ${ANSWER}`,
    ),
  ],
  [
    "accepted",
    whole(
      "(?:(?:accepted|alternative|alternate) (?:answer|spelling)s?|also accept(?:ed)?|respuestas? (?:aceptad|alternativ)as?)(?: ?\\d)?",
    ),
  ],
  ["wrong", whole(`(?:${ANSWER} ?)?${WRONG}(?: ?${ANSWER})?${PLACE}?`)],
  ["options", whole("options|opciones|choices|alternativas")],
  [
    "answer",
    whole("answers?|respuestas?|resp|ans|true (?:or )?false|verdadero (?:o )?falso|v (?:o )?f|t f"),
  ],
  [
    "option",
    whole(
      `${OPTION}${PLACE}(?: text)?|(?:option|choice)(?: text)?|opcion|alternativa|(\\d)|([a-l])`,
    ),
  ],
  ["value", whole("value|valor|resultado|result|numeric answer|respuesta numerica")],
  ["unit", whole("units?|unidad(?:es)?")],
  ["margin", whole("tolerance|tolerancia|margin|margen|margin of error|margen de error")],
  ["category", whole("category|categoria|topic|tema|subject|materia|asignatura")],
  [
    "explanation",
    whole("(?:answer )?explanation|explicacion|feedback|retroalimentacion|justificacion"),
  ],
  ["type", whole("(?:question )?(?:type|kind)|type of question|tipo(?: (?:de )?pregunta)?")],
  [
    "seconds",
    whole(
      "(?:time|timer|tiempo|duration|duracion)(?: limite?)?(?: (?:in |en )?(?:s|se[cg]s?|seconds|segundos|minut[eo]s))?" +
        "|seconds|segundos|limite de tiempo",
    ),
  ],
  [
    "alt",
    whole(
      "alt(?: text)?|texto alternativo|(?:image|picture) (?:description|alt)|descripcion de (?:la )?imagen",
    ),
  ],
  [
    "picture",
    whole(
      "(?:question |(?:url|enlace) (?:de |a )?(?:la )?)?(?:image|imagen|img|picture|photo|foto|media)(?: link| url)?",
    ),
  ],
  [
    "other",
    whole(
      "points?|puntos?|puntuacion|score|marks|difficulty|dificultad|level|nivel|author|autora?" +
        "|source|fuente|tags?|etiquetas?|notes?|notas?|comments?|comentarios?|hint|pista|date|fecha",
    ),
  ],
] as const;

type Name = (typeof NAMES)[number][0];

/** What a column's name means. A remark after its name, as in "Answer 1 - max 75 characters", is ignored. */
function meaningOf(header: string, column: number): { name: Name; place: number } | undefined {
  if (!header || header.length > 200) return undefined;
  const isAsking = /^[^?]{12,}\?|^(?:question|pregunta|q)\?/i.test(header);
  if (isAsking && (column === 0 || !/correcta?\?$/i.test(header))) return undefined;
  if (/^(?:(?:question|pregunta) ?)?#$/i.test(header)) return { name: "numbering", place: 0 };
  const spelled = folded(
    header.normalize("NFKC").replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|\n/gu, " "),
  ).replaceAll("(s)", "");
  const plainly = (text: string): string => text.replace(/[^\p{L}\d]+/gu, " ").trim();
  for (const words of new Set([
    plainly(spelled),
    plainly(spelled.split(/ [-–—] |[([]/)[0] ?? ""),
  ])) {
    for (const [name, pattern] of NAMES) {
      const match = pattern.exec(words);
      if (!match) continue;
      const mark = match.slice(1).find(Boolean) ?? "0";
      return { name, place: /\d/.test(mark) ? Number(mark) : placeOfLetter(mark) + 1 };
    }
  }
  return undefined;
}
