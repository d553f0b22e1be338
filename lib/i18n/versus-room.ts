import { messages } from "./messages";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

function ordinal(place: number): string {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}

export const versusRoomMessages = messages({
  en: {
    roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    points: "points",
    answered: "Has answered",
    notAnswered: "Has not answered",
    haveAnswered: (count: number, of: number) => `${count} of ${of} answered`,
    timeUp: "Your time is up",
    waitingFor: (name: string) => `Waiting for ${name}…`,
    waitingForMany: (count: number) => `Waiting for ${count} players…`,
    firstCounts: "Only your first answer counts.",
    quickerIsBetter: "The quicker you are, the more you score.",
    simulated: "The computer is simulated: it is told the answer, and misses on purpose.",
    youLeft: "You’ve left this game. The others play on.",
    fromNextQuestion: "You’re in! You play from the next question.",
    fromNextMatch: "You’re in! You play from the next game.",
    paused: "The game is paused.",
    skipped: "The last question was skipped, and counts for nobody.",
    closeQuestion: "Reveal",
    wereRight: (count: number) =>
      count === 0
        ? "Nobody got it."
        : count === 1
          ? "1 player got it."
          : `${count} players got it.`,
    werePartly: (count: number) => `${count} ${count === 1 ? "was" : "were"} partly right.`,
    voted: (count: number) => `${count} ${count === 1 ? "player" : "players"} voted.`,
    accepted: (text: string) => `The host accepted “${text}”.`,
    closest: (name: string) => `${name} was closest.`,
    tiedClosest: (count: number) => `${count} players tied for closest.`,
    waitingForComputer: "Waiting for the computer…",
    result: "Result",
    standings: "Standings",
    podium: "Podium",
    place: ordinal,
    youCame: (place: number) => `You came ${ordinal(place)}`,
    afterRounds: (rounds: number) => `After ${rounds} ${rounds === 1 ? "question" : "questions"}.`,
    wonBy: {
      knockout: "By knockout.",
      lives: "On lives left.",
      score: "Level on lives, so on points.",
    },
    drawnBy: {
      knockout: "Both fell in the same round.",
      score: "Level on lives and on points.",
      "no-questions": "There are no questions for these categories.",
    },
  },
  es: {
    roundOf: (round, rounds) => `Ronda ${round} de ${rounds}`,
    points: "puntos",
    answered: "Ha respondido",
    notAnswered: "No ha respondido",
    haveAnswered: (count, of) => `${count === 1 ? "Va" : "Van"} ${count} de ${of}`,
    timeUp: "Se acabó tu tiempo",
    waitingFor: (name) => `Esperando a ${name}…`,
    waitingForMany: (count) => `Esperando a ${count} jugadores…`,
    firstCounts: "Solo cuenta tu primera respuesta.",
    quickerIsBetter: "Cuanto antes respondas, más puntos.",
    simulated: "El ordenador es un rival simulado: conoce la respuesta y falla a propósito.",
    youLeft: "Has dejado esta partida. Los demás siguen.",
    fromNextQuestion: "¡Ya estás dentro! Juegas desde la próxima pregunta.",
    fromNextMatch: "¡Ya estás dentro! Juegas desde la próxima partida.",
    paused: "La partida está en pausa.",
    skipped: "Se ha saltado la pregunta anterior y no cuenta para nadie.",
    closeQuestion: "Resolver",
    wereRight: (count) =>
      count === 0
        ? "Nadie ha acertado."
        : count === 1
          ? "Ha acertado 1 jugador."
          : `Han acertado ${count} jugadores.`,
    werePartly: (count) => `${count} ${count === 1 ? "acierto parcial" : "aciertos parciales"}.`,
    voted: (count) => (count === 1 ? "Ha votado 1 jugador." : `Han votado ${count} jugadores.`),
    accepted: (text) => `El anfitrión ha aceptado «${text}».`,
    closest: (name) => `Quien más se acerca: ${name}`,
    tiedClosest: (count) => `${count} jugadores empatan como los más cercanos.`,
    waitingForComputer: "Esperando al ordenador…",
    result: "Resultado",
    standings: "Clasificación",
    podium: "Podio",
    place: (place) => `Puesto ${place}`,
    youCame: (place) => `Quedas en el puesto ${place}`,
    afterRounds: (rounds) => `Tras ${rounds} ${rounds === 1 ? "pregunta" : "preguntas"}.`,
    wonBy: {
      knockout: "Por K. O.",
      lives: "Por vidas restantes.",
      score: "Por puntos, con las mismas vidas.",
    },
    drawnBy: {
      knockout: "Los dos han caído en la misma ronda.",
      score: "Las mismas vidas y los mismos puntos.",
      "no-questions": "No hay preguntas de esas categorías.",
    },
  },
});
