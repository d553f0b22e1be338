import type { Locale } from "../games/game";
import { MAX_SIZE, MIN_SIZE } from "../games/y/board";
import type { NotationProblem, NotationError } from "../games/y/notation-errors";
import { VARIANTS } from "../games/y/variants";
import { messages } from "./messages";

export const notationMessages = messages({
  en: {
    exportTitle: "Export",
    format: "What to export",
    formats: { ygn: "Whole game (YGN)", yen: "Position (YEN)" },
    text: "Exported text",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "The text is selected: copy it from there.",
    download: "Download",
    importTitle: "Import",
    paste: "Paste a YGN game or YEN position",
    soloHint: "You carry on as Blue, and the computer as Red.",
    sharedHint: "You both carry on from where it stops.",
    openFile: "Open a file",
    unreadable: (file: string) => `${file} could not be read.`,
    import: "Import",
    replaceTitle: "Replace this game?",
    replace: "Replace",
  },
  es: {
    exportTitle: "Exportar",
    format: "Qué exportar",
    formats: { ygn: "Partida (YGN)", yen: "Posición (YEN)" },
    text: "Texto exportado",
    copy: "Copiar",
    copied: "Copiado",
    copyByHand: "El texto está seleccionado: cópialo desde ahí.",
    download: "Descargar",
    importTitle: "Importar",
    paste: "Pega un texto YGN o YEN",
    soloHint: "Tú sigues con las azules y el ordenador, con las rojas.",
    sharedHint: "La partida sigue desde donde se quedó.",
    openFile: "Abrir archivo",
    unreadable: (file) => `No se ha podido leer ${file}.`,
    import: "Importar",
    replaceTitle: "¿Sustituir la partida?",
    replace: "Sustituir",
  },
});

type Sentence = Record<Locale, string>;

/** What is wrong with a YEN or a YGN, and where. */
export function describeNotationError(error: NotationError, locale: Locale): string {
  const sentence = sentenceFor(shortened(error))[locale];
  if (!error.at) return sentence;
  const { line, column } = error.at;
  const place = { en: `Line ${line}, column ${column}`, es: `Línea ${line}, columna ${column}` };
  return `${place[locale]}. ${sentence}`;
}

function shortened<Found extends NotationProblem>(fault: Found): Found {
  if (!("found" in fault) || typeof fault.found !== "string") return fault;
  return { ...fault, found: fault.found.replace(/^(.{40}).+/su, "$1…") };
}

function sentenceFor(fault: NotationProblem): Sentence {
  switch (fault.kind) {
    case "empty":
      return { en: "There is nothing to read.", es: "No hay nada que leer." };
    case "too-long":
      return {
        en: "It is too long to be one game.",
        es: "Es demasiado largo para ser una partida.",
      };
    case "json":
      return {
        en: "A YEN is one JSON object with size, turn, players and layout, in strict JSON.",
        es: "Un YEN es un objeto JSON con size, turn, players y layout, en JSON estricto.",
      };
    case "size":
      return {
        en: `The size must be given, as a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`,
        es: `Hay que indicar el tamaño (size) con un número entero de ${MIN_SIZE} a ${MAX_SIZE}.`,
      };
    case "turn":
      return { en: "The turn must be 0 or 1.", es: "El turno (turn) debe ser 0 o 1." };
    case "players":
      return { en: 'The players must be ["B", "R"].', es: 'El campo players debe ser ["B", "R"].' };
    case "layout":
      return {
        en: 'The layout must be text, such as "B/BR/.R.".',
        es: 'El campo layout debe ser un texto como "B/BR/.R.".',
      };
    case "pie-rule":
      return {
        en: "rules.pieRule.enabled must be true or false.",
        es: "rules.pieRule.enabled debe ser true o false.",
      };
    case "variant":
      return {
        en: `The variant must be one of: ${VARIANTS.join(", ")}.`,
        es: `La variante (variant) debe ser una de estas: ${VARIANTS.join(", ")}.`,
      };
    case "stones-left":
      return {
        en: "rules.left must be 1 to 6 in Dice. In any other variant, leave it out.",
        es: "rules.left debe ser un número de 1 a 6 en la variante dice. En las demás, omítelo.",
      };
    case "rules":
      return {
        en: 'The rules must be an object, such as {"pieRule": {"enabled": true}}.',
        es: 'El campo rules debe ser un objeto como {"pieRule": {"enabled": true}}.',
      };
    case "unknown-rule":
      return {
        en: `The rule “${fault.found}” is not supported. Remove it only if the game can be played without it.`,
        es: `La regla «${fault.found}» no se admite. Quítala solo si la partida puede jugarse sin ella.`,
      };
    case "repeated-rule":
      return {
        en: `The rule “${fault.found}” is given twice. Give it once, inside rules.`,
        es: `La regla «${fault.found}» aparece dos veces. Indícala una sola vez, dentro de rules.`,
      };
    case "honey":
      return {
        en: 'rules.honey must look like {"enabled": true, "blockedCells": [{"row": 2, "col": 1}]}.',
        es: 'rules.honey debe tener la forma {"enabled": true, "blockedCells": [{"row": 2, "col": 1}]}.',
      };
    case "honey-variant":
      return {
        en: `rules.honey cannot be combined with the variant ${fault.found}.`,
        es: `rules.honey no se puede combinar con la variante ${fault.found}.`,
      };
    case "honey-cell":
      return {
        en: `rules.honey blocks row ${fault.row}, column ${fault.col}, which is not a free cell of this board. Both count from 0.`,
        es: `rules.honey bloquea la fila ${fault.row}, columna ${fault.col}, que no es una casilla libre de este tablero. Ambas se cuentan desde 0.`,
      };
    case "last-stone":
      return {
        en: "rules.last must name a stone of the player who is not to move.",
        es: "rules.last debe indicar una piedra de quien no tiene el turno.",
      };
    case "no-holes":
      return {
        en: "A game of Holey needs a Layout tag, with an H for each blocked cell.",
        es: "Una partida con agujeros necesita la etiqueta Layout, con una H en cada uno.",
      };
    case "no-move":
      return {
        en: "That position has no move left.",
        es: "En esa posición no queda ninguna jugada.",
      };
    case "roll-missing":
      return {
        en: "This turn must begin with its roll, such as (3) for a die or (Blue) for a coin.",
        es: "Este turno debe empezar por su tirada, como (3) en el dado o (Blue) en la moneda.",
      };
    case "roll":
      return {
        en: `The roll (${fault.found}) does not fit here.`,
        es: `La tirada (${fault.found}) no encaja aquí.`,
      };
    case "cell-blocked":
      return {
        en: `This variant allows no stone on ${fault.found} at that point.`,
        es: `Esta variante no permite poner una piedra en ${fault.found} en ese momento.`,
      };
    case "row-count":
      return {
        en: `The layout needs ${fault.expected} rows, and has ${fault.found}.`,
        es: `El tablero necesita ${fault.expected} filas y tiene ${fault.found}.`,
      };
    case "row-length":
      return {
        en: `Row ${fault.row} from the top needs that many cells, and has ${fault.found}.`,
        es: `La fila ${fault.row}, desde arriba, necesita ese número de casillas y tiene ${fault.found}.`,
      };
    case "stone":
      return {
        en: `Row ${fault.row} from the top has “${fault.found}”. A cell is B, R or a dot, or H in Holey.`,
        es: `La fila ${fault.row}, desde arriba, tiene «${fault.found}». Una casilla es B, R o un punto, o H si hay agujeros.`,
      };
    case "already-won":
      return { en: "That position is already won.", es: "Esa posición ya está ganada." };
    case "unclosed-comment":
      return { en: "This comment never closes.", es: "Este comentario no se cierra." };
    case "second-game":
      return {
        en: "A tag follows the moves. Give one game at a time.",
        es: "Hay una etiqueta después de las jugadas. Usa una sola partida cada vez.",
      };
    case "wrong-result":
      return {
        en: "This result does not agree with the rest of the game.",
        es: "Este resultado no concuerda con el resto de la partida.",
      };
    case "swap":
      return {
        en: "A swap can only be the second move, with the swap rule on.",
        es: "El cambio solo puede ser la segunda jugada, y con la regla del cambio activada.",
      };
    case "text":
      return {
        en: `“${fault.found}” is not a tag, a move or a result.`,
        es: `«${fault.found}» no es una etiqueta, una jugada ni un resultado.`,
      };
    case "repeated-tag":
      return {
        en: `The tag ${fault.found} is there twice.`,
        es: `La etiqueta ${fault.found} está repetida.`,
      };
    case "off-board":
      return {
        en: `There is no cell ${fault.found} on this board.`,
        es: `La casilla ${fault.found} no existe en este tablero.`,
      };
    case "cell-taken":
      return {
        en: `The cell ${fault.found} is already taken.`,
        es: `La casilla ${fault.found} ya está ocupada.`,
      };
    case "after-end":
      return {
        en: `“${fault.found}” comes after the end of the game.`,
        es: `«${fault.found}» aparece después del final de la partida.`,
      };
    case "tag-value":
      return {
        en: `${fault.tag} is “${fault.found}”, and must be one of: ${fault.expected}.`,
        es: `${fault.tag} es «${fault.found}» y debe ser uno de estos valores: ${fault.expected}.`,
      };
    case "move-number":
      return {
        en: `This should be move ${fault.expected}, not ${fault.found}. Is a move missing?`,
        es: `Esta debería ser la jugada ${fault.expected}, no la ${fault.found}. ¿Falta alguna?`,
      };
  }
}
