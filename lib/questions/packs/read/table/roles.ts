import { placeOfLetter } from "../../letters";
import { folded } from "../text";

const ANSWER = "(?:answer choice|answer|respuesta|option|opcion|choice|alternativa|resp)e?s?";
const OPTION = `(?:answer option|possible answer|posible respuesta|opcion de respuesta|${ANSWER}|alternative|opt|opc|op|r|a)`;
const RIGHT = "(?:correct[ao]?s?|right|validas?|buena)";
const WRONG = "(?:(?:incorrect|errone)[ao]?s?|wrong|falsa|mala|distractor(?:es|s)?)";
const HOW = "(?:index|indice|number|numero|num|n|nº|no|letter|letra|text|texto)";
const PLACE = "(?: ?(?:n |nº ?|no )?(\\d{1,2})| ?([a-l]))";
const QUESTION = "(?:questions?|preguntas?)";

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`);

/** The first that fits a name decides. */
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

export type Role = (typeof ROLES)[number][0];

/** A remark after the name, as in "Answer 1 - max 75 characters", is not part of it. */
export function roleOf(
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
