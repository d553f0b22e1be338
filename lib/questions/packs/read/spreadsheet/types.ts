import { folded } from "../text";

/**
 * The words in a column of types: Sobremesa's own, and those of Kahoot, Wayground (Quizizz),
 * Blooket, Gimkit, ClassQuiz, Moodle and Open Trivia DB. They are compared without accents or
 * spaces.
 */
const WORDS = [
  [
    "choice",
    "oneof(?:several)?|unaopcion|unadevarias|choice|opciones|(?:multiple|single|multi)choice|multiple|single(?:select|answer)?|mcq?" +
      "|quiz|abcd|test|tipotest|radio|(?:opcion|seleccion|eleccion|respuesta)(?:unica|simple)|(?:opcion|seleccion|eleccion)multiple",
  ],
  [
    "select",
    "(?:select|check)?allthatapply|select(?:all)?|check(?:box(?:es)?)?|multi(?:ple)?(?:select|answers?|responses?)|msq" +
      "|casillas?(?:deverificacion)?|varias(?:respuestas|correctas|opciones)?|respuestas?multiples?|multi?r?respuesta|todaslascorrectas",
  ],
  ["truth", "true(?:or)?false|tf|boolean|yes(?:or)?no|verdaderoo?falso|vo?f|sio?no"],
  [
    "typed",
    "typed?(?:answer)?|text(?:input)?|short(?:answer)?|fill(?:in)?(?:the)?(?:blanks?)?" +
      "|escrita|texto|respuesta(?:corta|breve|escrita)|corta|(?:completar|rellenar)(?:el|los)?(?:huecos?|espacios?(?:enblanco)?)?",
  ],
  ["exact", "typedexactly|exact|escritaexacta|exacta"],
  // These say only that the answer is written. Blooket uses the first for numbers too.
  [
    "open",
    "typing(?:answer)?|open(?:ended)?|essay|(?:respuesta|pregunta)?abierta|desarrollo|ensayo",
  ],
  [
    "order",
    "(?:putin|in|re)?order(?:ing)?|puzzle|jumble|sort(?:ing)?|sequence|(?:re)?orden(?:ar|a|acion|amiento)?|secuencia",
  ],
  ["poll", "poll|survey|vot(?:e|ing)|encuesta|sondeo|votacion"],
  ["number", "number|numeric(?:al)?|slider|range|numero|numeric[oa]|respuestanumerica|deslizador"],
  [
    "unplayable",
    "match(?:ing)?|draw(?:ing)?|slide|wordcloud|brainstorm|pinanswer|droppin" +
      "|emparejar|emparejamiento|relacionar|dibuj(?:o|ar)|diapositiva|nubedepalabras|lluviadeideas",
  ],
] as const;

export type RowType = (typeof WORDS)[number][0];

const PATTERNS = WORDS.map(([type, words]) => ({ type, pattern: new RegExp(`^(?:${words})$`) }));

export function typeNamed(text: string): RowType | undefined {
  if (text === "" || text.length > 40) return undefined;
  const letters = folded(text.normalize("NFKC")).replace(/[^a-z]/g, "");
  return PATTERNS.find(({ pattern }) => pattern.test(letters))?.type;
}
