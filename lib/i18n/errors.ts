import type { SharedReason } from "../api/errors";
import { accountErrors } from "./account-errors";
import { commonErrors } from "./common-errors";
import { messages } from "./messages";
import { packErrors } from "./pack-errors";

const botErrors = messages({
  en: {
    "bot-required": "That needs a bot’s token. An account makes one on its Bots page.",
    "people-only": "That is for people. A bot finds its rivals by challenging them.",
    "rival-not-found": "There is no such bot. The built-in levels are easy, medium, hard and max.",
    "no-challenge": "No challenge awaits you in that room. It may have been withdrawn, or run out.",
    "bot-busy": "That bot has too many games open. Try again when one has ended.",
    "too-many-bots": "An account can have 5 bots. Delete one to make another.",
  },
  es: {
    "bot-required":
      "Para eso hace falta el token de un bot. Se crea con una cuenta, en la página Bots.",
    "people-only": "Eso es para personas. Un bot encuentra rivales retándolos.",
    "rival-not-found": "Ese bot no existe. Los niveles de la casa son easy, medium, hard y max.",
    "no-challenge":
      "No te espera ningún reto en esa sala. Puede que se haya retirado o haya caducado.",
    "bot-busy": "Ese bot tiene demasiadas partidas abiertas. Prueba de nuevo cuando acabe alguna.",
    "too-many-bots": "Una cuenta puede tener 5 bots. Borra uno para crear otro.",
  },
});

const reportErrors = messages({
  en: {
    "report-not-found": "There is no such report. Its teacher may have deleted it.",
    "not-the-presenter": "Only the person who presented the match can see its report.",
    "answers-not-open": "The answers are shown when the homework closes.",
    "no-replay": "This match has no replay. Each player can review their own answers.",
  },
  es: {
    "report-not-found": "Ese informe no existe. Puede que lo hayan borrado.",
    "not-the-presenter": "Solo quien presentó la partida puede ver su informe.",
    "answers-not-open": "Las respuestas se mostrarán cuando se cierre la tarea.",
    "no-replay": "Esta partida no tiene repetición. Cada jugador puede repasar sus respuestas.",
  },
});

export const errorMessages = messages<Record<SharedReason, string>>({
  en: {
    ...commonErrors.en,
    ...accountErrors.en,
    ...botErrors.en,
    ...packErrors.en,
    ...reportErrors.en,
    "route-not-found": "The API has no such route.",
    "method-not-allowed": "That route takes another method.",
    "invalid-position": "That is not a valid position.",
    "bot-not-found": "There is no such bot. Try random, easy, medium, hard or max.",
    "engine-busy": "The engine has too many positions waiting. Try again in a moment.",
    "replay-not-open": "This replay opens tomorrow, once everyone has had today’s questions.",
  },
  es: {
    ...commonErrors.es,
    ...accountErrors.es,
    ...botErrors.es,
    ...packErrors.es,
    ...reportErrors.es,
    "route-not-found": "Esa ruta no existe en la API.",
    "method-not-allowed": "Esa ruta usa otro método.",
    "invalid-position": "Esa posición no es válida.",
    "bot-not-found": "Ese bot no existe. Prueba con random, easy, medium, hard o max.",
    "engine-busy": "El motor tiene demasiadas posiciones en cola. Prueba de nuevo en un momento.",
    "replay-not-open": "Esta repetición se abre mañana, cuando haya terminado el reto de hoy.",
  },
});
