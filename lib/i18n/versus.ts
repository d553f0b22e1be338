import { messages } from "./messages";
import { questionMessages } from "./questions";

const livesEn = (count: number): string => `${count} ${count === 1 ? "life" : "lives"}`;
const livesEs = (count: number): string => `${count} ${count === 1 ? "vida" : "vidas"}`;

export const versusMessages = messages({
  en: {
    ...questionMessages.en,
    question: (number: number) => `Question ${number}`,
    dealing: "Shuffling the cards…",
    stepOn: "What would you say? The next step has the answer.",
    sending: "Sending…",
    next: "Next",
    votes: "Votes",
    rounds: "Round by round",
    livesLeft: (left: number, of: number) => `${left} of ${livesEn(of)}`,
    lifeChange: (change: number) =>
      `${livesEn(Math.abs(change))} ${change > 0 ? "gained" : "lost"}`,
    streakOf: (length: number) => `Streak of ${length}`,
    verdicts: {
      right: "Right!",
      wrong: "Wrong",
      partly: "Partly right",
      voted: "Your vote is in",
      notVoted: "You didn’t vote",
      late: "Out of time",
      near: "On target!",
      fair: "Not quite",
      far: "Way off",
      closer: "Closer!",
      further: "Further off",
      tie: "A tie",
    },
  },
  es: {
    ...questionMessages.es,
    question: (number) => `Pregunta ${number}`,
    dealing: "Barajando las cartas…",
    stepOn: "¿Tú qué dirías? La respuesta, en el siguiente paso.",
    sending: "Enviando…",
    next: "Seguir",
    votes: "Votos",
    rounds: "Ronda a ronda",
    livesLeft: (left, of) => `${left} de ${livesEs(of)}`,
    lifeChange: (change) => `${livesEs(Math.abs(change))} ${change > 0 ? "más" : "menos"}`,
    streakOf: (length) => `Racha de ${length}`,
    verdicts: {
      right: "¡Correcto!",
      wrong: "Fallaste",
      partly: "Acierto parcial",
      voted: "Voto contado",
      notVoted: "No has votado",
      late: "Sin tiempo",
      near: "¡En la diana!",
      fair: "Templado",
      far: "Frío, frío",
      closer: "¡Más cerca!",
      further: "Más lejos",
      tie: "Empate",
    },
  },
});
