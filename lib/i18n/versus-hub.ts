import { messages } from "./messages";

export const hubMessages = messages({
  en: {
    alone: "On your own",
    pair: "One on one",
    crowd: "2 to 12 players",
    play: "Play",
    resume: "Resume",
    host: "Host a party",
    computer: "Computer",
    friend: "A friend",
    quickMatch: "Quick match",
    preferences: "Questions and difficulty",
    level: "The computer’s level",
    computerAt: (level: string) => `Computer: ${level}`,
    damage: "What a miss costs in Precision",
    damages: {
      ratio: {
        name: "By ratio",
        hint: "Half or double the answer costs 10, and no miss costs more than 25.",
      },
      percent: {
        name: "By percentage",
        hint: "You lose 1 for every 1% that you are off. Games are short.",
      },
    },
    unplayed: "Not played yet",
    packsCount: "A game from a pack counts here as won or lost, but sets no best score.",
    wonOf: (won: number, played: number) => `Won ${won} of ${played}`,
    bestScore: (score: string) => `Best score ${score}`,
    answerStreak: (length: number) => `${length} right in a row`,
    winStreak: (current: number, best: number) => `Winning run ${current} (best ${best})`,
    deviation: (percent: string) => `${percent}% off on average`,
  },
  es: {
    alone: "En solitario",
    pair: "Cara a cara",
    crowd: "De 2 a 12 jugadores",
    play: "Jugar",
    resume: "Continuar",
    host: "Montar una fiesta",
    computer: "Ordenador",
    friend: "Un amigo",
    quickMatch: "Partida rápida",
    preferences: "Preguntas y dificultad",
    level: "Nivel del ordenador",
    computerAt: (level) => `Ordenador: ${level}`,
    damage: "Lo que cuesta un fallo en Precisión",
    damages: {
      ratio: {
        name: "Por proporción",
        hint: "Decir la mitad o el doble cuesta 10, y ningún fallo cuesta más de 25.",
      },
      percent: {
        name: "Por porcentaje",
        hint: "Pierdes 1 por cada 1 % de desviación. Las partidas son cortas.",
      },
    },
    unplayed: "Sin estrenar",
    packsCount:
      "Las partidas con un paquete cuentan aquí como ganadas o perdidas, pero no para el récord.",
    wonOf: (won, played) => `Victorias: ${won} de ${played}`,
    bestScore: (score) => `Récord: ${score}`,
    answerStreak: (length) => `${length} aciertos seguidos`,
    winStreak: (current, best) => `Racha de victorias: ${current} (máx. ${best})`,
    deviation: (percent) => `Desviación media: ${percent} %`,
  },
});
