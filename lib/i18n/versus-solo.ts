import { messages } from "./messages";
import { soloNames } from "./versus-names";

export const soloMessages = messages({
  en: {
    modes: {
      survival: {
        name: soloNames.en.survival,
        tagline: "Two options, three lives. How long can you last?",
        rules:
          "Pick one of two. Each right answer scores 50 times your streak, and the pairs get closer as it grows. A wrong one costs one of your three lives. Outlast ten questions and it counts as a win.",
      },
      precision: {
        name: soloNames.en.precision,
        tagline: "Guess the number. The further off, the more it hurts.",
        rules:
          "You have 100 life. A guess within the question’s margin costs nothing; beyond that, the further off you are the more you lose. Each round scores up to 100. Outlast ten questions and it counts as a win.",
      },
      daily: {
        name: soloNames.en.daily,
        tagline: "Ten questions, the same for everyone. One try.",
        rules:
          "Choices and numbers take turns, with no lives and no clock. A right choice scores 100, and a number up to 100, by how close it is. Answer all ten to keep your streak going. Six right count as a win.",
      },
    },
    tally: (right: number, answered: number, of: number) =>
      `${answered} of ${of} answered, ${right} right`,
    rounds: (count: number) => (count === 1 ? "1 question" : `${count} questions`),
    score: "Score",
    bestStreak: "Best streak",
    averageDeviation: "Average deviation",
    personalBest: "Personal best",
    percent: (percent: string) => `${percent}%`,
    toBeat: (score: string) => `Your best is ${score}.`,
    tolerance: (percent: number) => `Within ${percent}% costs nothing.`,
    soFar: "This game",
    summary: "Summary",
    replayTomorrow: "Replay, from tomorrow",
    record: "A personal best!",
    complete: "Round complete",
    pointsIn: (rounds: number) => `points in ${rounds} ${rounds === 1 ? "round" : "rounds"}`,
    allModes: "All modes",
    newGame: "New game",
    end: "End the game",
    endTitle: "End this game?",
    endHint: "Your score so far goes on your record.",
    endDailyHint:
      "This is your only try today, and an unfinished round adds nothing to your streak.",
    expired: "That game is gone",
    expiredHint:
      "A game closes after a day without play, and only the browser that started it can open it.",
    cannotDeal: "We couldn’t deal the cards",
  },
  es: {
    modes: {
      survival: {
        name: soloNames.es.survival,
        tagline: "Dos opciones, tres vidas. ¿Cuánto aguantas?",
        rules:
          "Elige entre dos. Cada acierto da 50 puntos por el largo de tu racha, y cuanto más crece, más reñidas son las parejas. Un fallo cuesta una de tus tres vidas. Si superas diez preguntas, cuenta como victoria.",
      },
      precision: {
        name: soloNames.es.precision,
        tagline: "Adivina la cifra. Cuanto más lejos, más duele.",
        rules:
          "Tienes 100 de vida. Quedarte dentro del margen de la pregunta no cuesta nada; a partir de ahí, cuanto más te alejes, más pierdes. Cada ronda da hasta 100 puntos. Si superas diez preguntas, cuenta como victoria.",
      },
      daily: {
        name: soloNames.es.daily,
        tagline: "Diez preguntas, las mismas para todos. Un intento.",
        rules:
          "Se alternan parejas y cifras, sin vidas ni reloj. Acertar una pareja da 100 puntos, y una cifra hasta 100, según lo que te acerques. Responde las diez para mantener tu racha. Seis aciertos cuentan como victoria.",
      },
    },
    tally: (right, answered, of) => `Respondidas: ${answered} de ${of}. Aciertos: ${right}`,
    rounds: (count) => (count === 1 ? "1 pregunta" : `${count} preguntas`),
    score: "Puntos",
    bestStreak: "Mejor racha",
    averageDeviation: "Desviación media",
    personalBest: "Tu récord",
    percent: (percent) => `${percent} %`,
    toBeat: (score) => `Tu récord está en ${score}.`,
    tolerance: (percent) => `Margen sin daño: ${percent} %.`,
    soFar: "Esta partida",
    summary: "Resumen",
    replayTomorrow: "Repetición, desde mañana",
    record: "¡Nuevo récord!",
    complete: "Ronda completada",
    pointsIn: (rounds) => `puntos en ${rounds} ${rounds === 1 ? "ronda" : "rondas"}`,
    allModes: "Más modos",
    newGame: "Nueva partida",
    end: "Terminar la partida",
    endTitle: "¿Terminar esta partida?",
    endHint: "Los puntos que llevas quedan en tu historial.",
    endDailyHint: "Es tu único intento de hoy, y una ronda sin terminar no suma a tu racha.",
    expired: "Esa partida ya no está",
    expiredHint:
      "Una partida se cierra tras un día sin jugar, y solo puede abrirla el navegador que la empezó.",
    cannotDeal: "No hemos podido repartir",
  },
});

export const dailyRoundMessages = messages({
  en: {
    toPuzzle: "Today’s Y puzzle",
    start: "Start today’s round",
    points: (points: string) => `${points} points`,
  },
  es: {
    toPuzzle: "El problema de Y de hoy",
    start: "Empezar la ronda de hoy",
    points: (points) => `${points} puntos`,
  },
});
