import { messages } from "./messages";

/** What every kind of question says. Each kind's own words follow. */
export const questionMessages = messages({
  en: {
    you: "You",
    lockedIn: "Locked in",
    theAnswer: "Answer",
    noAnswer: "No answer",
    send: "Send",
    players: (count: number) => `${count} ${count === 1 ? "player" : "players"}`,
  },
  es: {
    you: "Tú",
    lockedIn: "Respuesta enviada",
    theAnswer: "Respuesta",
    noAnswer: "Sin respuesta",
    send: "Enviar",
    players: (count) => `${count} ${count === 1 ? "jugador" : "jugadores"}`,
  },
});

/** What a question says of how it is answered. */
export const kindHints = messages({
  en: {
    select: "Tick all that apply",
    poll: "A poll: no right answer, and no points",
    order: "Put them in order",
    typed: "Type your answer.",
    exact: "Spelling and accents count",
  },
  es: {
    select: "Marca todas las correctas",
    poll: "Encuesta: sin respuesta correcta ni puntos",
    order: "Ponlos en orden",
    typed: "Escribe tu respuesta.",
    exact: "La ortografía y las tildes cuentan",
  },
});

export const choiceMessages = messages({
  en: {
    or: "or",
    options: "Answers",
    rightOption: "The right answer",
    wrongOption: "Your answer, which was wrong",
  },
  es: {
    or: "o",
    options: "Respuestas",
    rightOption: "La respuesta correcta",
    wrongOption: "Tu respuesta, que era incorrecta",
  },
});

export const numberMessages = messages({
  en: {
    yourGuess: "Your guess",
    example: "Such as 350, 16,000 or 2.5 million",
    unreadable: "That doesn’t read as a number.",
    which: "Which?",
    scales: ["thousand", "million", "billion"],
    point: ".",
    pointName: "Decimal point",
    sign: "Change the sign",
    erase: "Erase",
    send: "Answer",
    mustBeExact: "The answer must be exact",
    within: (margin: string) => `Right within ± ${margin}`,
    exactly: "exactly",
    guessing: "Guesses stay secret until the reveal",
    exact: "exact",
    spotOn: "spot on",
    wildlyOver: (times: string) => `over ${times}× too high`,
    wildlyUnder: (times: string) => `over ${times}× too low`,
    timesOver: (times: string) => `${times}× too high`,
    timesUnder: (times: string) => `${times}× too low`,
    percentOver: (percent: string) => `${percent}% too high`,
    percentUnder: (percent: string) => `${percent}% too low`,
    over: (amount: string) => `${amount} too high`,
    under: (amount: string) => `${amount} too low`,
    withinMargin: "within the margin",
  },
  es: {
    yourGuess: "Tu cifra",
    example: "Por ejemplo 350, 16.000 o 2,5 millones",
    unreadable: "Eso no se entiende como un número.",
    which: "¿Cuál?",
    scales: ["mil", "millones", "mil millones"],
    point: ",",
    pointName: "Coma decimal",
    sign: "Cambiar el signo",
    erase: "Borrar",
    send: "Enviar",
    mustBeExact: "La respuesta debe ser exacta",
    within: (margin) => `Se da por buena con ± ${margin}`,
    exactly: "exactamente",
    guessing: "Las cifras son secretas hasta el final de la ronda",
    exact: "exacto",
    spotOn: "clavado",
    wildlyOver: () => "muchísimo más",
    wildlyUnder: () => "muchísimo menos",
    timesOver: (times) => `${times} veces más`,
    timesUnder: (times) => `${times} veces menos`,
    percentOver: (percent) => `${percent} % de más`,
    percentUnder: (percent) => `${percent} % de menos`,
    over: (amount) => `${amount} de más`,
    under: (amount) => `${amount} de menos`,
    withinMargin: "dentro del margen",
  },
});
