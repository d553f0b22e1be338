import { messages } from "./messages";

export const botErrors = messages({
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
