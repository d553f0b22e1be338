import type { GameListing } from "@/components/catalog/contract";
import { messages } from "@/lib/i18n/messages";

type Lines = [name: string, tagline: string];

function listing(id: string, en: Lines, es: Lines): GameListing {
  const texts = messages({
    en: { name: en[0], tagline: en[1] },
    es: { name: es[0], tagline: es[1] },
  });
  return { id, texts };
}

/** The box that holds all six modes. Its id names its page and its settings. */
export const versusListing = listing(
  "versus",
  ["Versus", "Which is bigger? How many? Six quiz games."],
  ["Versus", "¿Cuál es mayor? ¿Cuántos hay? Seis juegos de preguntas."],
);

export const VERSUS_DUELS = [
  listing(
    "binary-duel",
    ["Binary Duel", "Same question, two options. The last one standing wins."],
    ["Duelo binario", "Misma pregunta, dos opciones. Gana quien quede en pie."],
  ),
  listing(
    "precision-duel",
    ["Precision Duel", "You both guess a number. The further one loses a life."],
    ["Duelo de precisión", "Cada uno da una cifra. La más lejana pierde una vida."],
  ),
  listing(
    "sabotage",
    ["Sabotage", "A duel where streaks buy dirty tricks."],
    ["Sabotaje", "Un duelo en el que las rachas pagan jugarretas."],
  ),
];

export const partyListing = listing(
  "party",
  ["Party", "Up to 12 phones and a TV. Nobody is knocked out."],
  ["Fiesta", "Hasta 12 móviles y una tele. Nadie queda eliminado."],
);

export const VERSUS_ROOMS = [...VERSUS_DUELS, partyListing];
