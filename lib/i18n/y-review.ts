import { messages } from "./messages";

/** A player's name at the start of a sentence, or null for the reader. */
type Who = string | null;

export const yReviewMessages = messages({
  en: {
    analysis: "Analysis board",
    position: "This position",
    theGame: "The game",
    start: "The start",
    move: (number: number, colour: string, name: string) => `Move ${number}: ${colour}, ${name}`,
    toPlay: (colour: string, stones: number) =>
      stones > 1 ? `${colour} to play ${stones} stones` : `${colour} to play`,
    opens: (colour: string) => `${colour} opens, and may be swapped`,
    chooseCoin: "Choose who wins the toss",
    chooseDie: "Choose what the die gives",
    won: (colour: string) => `${colour} has won`,
    drawn: "A draw: no move is left",
    stepBack: "Step back, and play on the board to try a line.",
    thinking: "Thinking…",
    best: "Best",
    bestMoves: "The engine’s best moves",
    choice: (rank: number, chance: string) => `engine’s choice ${rank}, ${chance}`,
    heat: "Heat map",
    heatKey:
      "The larger a cell’s green mark, the more the engine likes it. A number is the chance of winning after that move, in %.",
    grades: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
    cost: (could: string, got: string) => `from ${could} to ${got}`,
    betterHere: "the better move",
    tryBetter: (name: string) => `Better was ${name}. Try it`,
    backToGame: "Back to the game",
    line: "Your line",
    clear: "Clear my moves",
    chances: "Winning chances",
    chancesOf: (colour: string) => `${colour}’s chances`,
    everyMove: "Every move, as a table",
    moveColumn: "Move",
    mistakesOf: (colour: string) => `${colour}’s mistakes`,
    noMistakes: "No mistakes found",
    unfinished: "This game isn’t over. Play on the board to carry it on.",
    newBoard: "New board",
    setUp: "Set it up",
    importHint: "Any game or position, finished or not.",
    badAddress: "The game in this link couldn’t be read.",
    conclusion: {
      show: "Show me",
      thrown: (who: Who, number: number, played: string, better: string) =>
        `${who ?? "You"} lost it at move ${number}, with ${played} instead of ${better}.`,
      "let-go": (who: Who, number: number, played: string, better: string) =>
        `${who ?? "You"} let a win go at move ${number}, with ${played} instead of ${better}.`,
      forfeit: (who: Who, chance: string) =>
        `${who ?? "You"} still had a chance of ${chance}: the board didn’t decide it.`,
      luck: (who: Who) => `${who ?? "You"} lost more to luck than to any mistakes.`,
      outplayed: (who: Who) =>
        `${who ?? "You"} fell behind little by little: no single move lost it.`,
      "never-ahead": (who: Who) => `${who ?? "You"} started behind, and never got a way back in.`,
      even: "A fair draw: nobody let a clear win go.",
    },
  },
  es: {
    analysis: "Tablero de análisis",
    position: "Esta posición",
    theGame: "La partida",
    start: "El comienzo",
    move: (number, colour, name) => `Jugada ${number}: ${colour}, ${name}`,
    toPlay: (colour, stones) =>
      stones > 1 ? `${colour} pone ${stones} piedras` : `Juega ${colour}`,
    opens: (colour) => `Abre ${colour}, y hay cambio`,
    chooseCoin: "Elige a quién le toca la moneda",
    chooseDie: "Elige qué sale en el dado",
    won: (colour) => `Ha ganado ${colour}`,
    drawn: "Tablas: no quedan jugadas",
    stepBack: "Retrocede y juega para probar otra línea.",
    thinking: "Pensando…",
    best: "Mejores",
    bestMoves: "Las mejores jugadas del motor",
    choice: (rank, chance) => `opción ${rank} del motor, ${chance}`,
    heat: "Mapa de calor",
    heatKey:
      "Cuanto mayor es la marca verde, más le gusta la casilla al motor. Cada número es el % de opciones de ganar tras esa jugada.",
    grades: { inaccuracy: "Imprecisión", mistake: "Error", blunder: "Error grave" },
    cost: (could, got) => `del ${could} al ${got}`,
    betterHere: "la mejor jugada",
    tryBetter: (name) => `Era mejor ${name}. Pruébalo`,
    backToGame: "Volver a la partida",
    line: "Tu línea",
    clear: "Borrar mis jugadas",
    chances: "Opciones de ganar",
    chancesOf: (colour) => `Opciones de ${colour}`,
    everyMove: "Todas las jugadas, en una tabla",
    moveColumn: "Jugada",
    mistakesOf: (colour) => `Errores de ${colour}`,
    noMistakes: "Sin errores a la vista",
    unfinished: "La partida no ha terminado. Juega en el tablero para seguirla.",
    newBoard: "Otro tablero",
    setUp: "Preparar el tablero",
    importHint: "Cualquier partida o posición, terminada o no.",
    badAddress: "No se ha podido leer la partida de este enlace.",
    conclusion: {
      show: "Verlo",
      thrown: (who, number, played, better) =>
        `${who ? `${who} perdió` : "Perdiste"} en la jugada ${number}, con ${played} en vez de ${better}.`,
      "let-go": (who, number, played, better) =>
        `${who ? `${who} dejó` : "Dejaste"} escapar la victoria en la jugada ${number}, con ${played} en vez de ${better}.`,
      forfeit: (who, chance) =>
        `${who ? `${who} aún tenía` : "Aún tenías"} un ${chance} de opciones: no se decidió en el tablero.`,
      luck: (who) => `${who ? `${who} perdió` : "Perdiste"} más por mala suerte que por errores.`,
      outplayed: (who) =>
        `${who ? `${who} perdió` : "Perdiste"} terreno poco a poco: no fue una sola jugada.`,
      "never-ahead": (who) =>
        who
          ? `${who} empezó en desventaja y no tuvo ocasión de remontar.`
          : "Empezaste en desventaja y no tuviste ocasión de remontar.",
      even: "Tablas justas: nadie dejó escapar una victoria clara.",
    },
  },
});
