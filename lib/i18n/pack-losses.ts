import { messages } from "./messages";

/** What an export cannot hold. Each is shown with the questions that it applies to. */
export const packLossMessages = messages({
  en: {
    leftOut: {
      poll: "This format has no polls.",
      typed: "This format has no typed answers.",
      number: "This format has no numbers to guess.",
      order: "This format has no questions to put in order.",
      "long-text": "Kahoot's template takes 120 characters for a question, and 75 for an option.",
      "four-options":
        "Kahoot's template takes four options, and these cannot fairly be cut to that.",
      "no-wrong": "Every option is right, so any answer would win in Kahoot.",
      "many-right": "Moodle cannot share the credit among more than ten options.",
      signs:
        "Moodle would misread a sign in the answers, such as -> in a typed one or { in an item to put in order.",
    },
    changed: {
      picture: "The picture is left out.",
      explanation: "The explanation is left out.",
      category: "The category is left out.",
      seconds: "The question's own time is left out.",
      "other-seconds": "The time becomes the nearest that Kahoot offers.",
      "fewer-options": "Only four options are kept, with every right one among them.",
      "any-one":
        "The template cannot ask for all that apply, so any one of the right options counts.",
      marks: "Code and formulas become plain text.",
      unit: "The unit is added to the question's text.",
      margin: "GIFT needs a margin, so the usual one is written out.",
      spelling:
        "GIFT cannot say whether a slip or a missing accent is forgiven. Moodle forgives neither.",
    },
    kahootTitle: "Import this file from Kahoot's editor, as a spreadsheet of questions.",
  },
  es: {
    leftOut: {
      poll: "Este formato no admite encuestas.",
      typed: "Este formato no admite respuestas escritas.",
      number: "Este formato no admite respuestas numéricas.",
      order: "Este formato no admite preguntas de ordenar.",
      "long-text": "La plantilla de Kahoot admite 120 caracteres por enunciado y 75 por opción.",
      "four-options":
        "La plantilla de Kahoot admite cuatro opciones, y aquí no se puede quitar ninguna sin cambiar la pregunta.",
      "no-wrong":
        "Todas las opciones son correctas, así que en Kahoot valdría cualquier respuesta.",
      "many-right": "Moodle no puede repartir la puntuación entre más de diez opciones.",
      signs:
        "Moodle leería mal un signo de las respuestas, como -> en una respuesta escrita o { en un elemento para ordenar.",
    },
    changed: {
      picture: "Se omite la imagen.",
      explanation: "Se omite la explicación.",
      category: "Se omite la categoría.",
      seconds: "Se omite el tiempo propio de la pregunta.",
      "other-seconds": "El tiempo pasa a ser el más cercano de los que ofrece Kahoot.",
      "fewer-options": "Solo se conservan cuatro opciones, entre ellas todas las correctas.",
      "any-one":
        "La plantilla no puede pedir todas las correctas, así que vale cualquiera de ellas.",
      marks: "El código y las fórmulas pasan a ser texto normal.",
      unit: "La unidad se añade al enunciado.",
      margin: "GIFT necesita un margen, así que se escribe el habitual.",
      spelling:
        "GIFT no puede indicar si se perdona una errata o una tilde. Moodle no perdona ninguna.",
    },
    kahootTitle:
      "Importa este archivo desde el editor de Kahoot, como hoja de cálculo de preguntas.",
  },
});

export type PackLossTexts = (typeof packLossMessages)["en"];
