import { messages } from "./messages";

/** What the games' own screens say of packs and reports. */
export const packPlayMessages = messages({
  en: {
    pack: "Pack",
    unrated: "Games with a pack are never rated.",
    otherWays: "Other ways to play this pack",
    round: "The question and its answers",
    below: "More below",
    gone: "The pack has been deleted, or no longer has questions for this game.",
    report: "Report",
    reportLabel: "Report this question",
  },
  es: {
    pack: "Paquete",
    unrated: "Las partidas con un paquete son siempre amistosas.",
    otherWays: "Otras formas de jugar este paquete",
    round: "La pregunta y sus respuestas",
    below: "Hay más abajo",
    gone: "El paquete se ha borrado, o ya no tiene preguntas para este juego.",
    report: "Avisar",
    reportLabel: "Avisar de un problema en esta pregunta",
  },
});
