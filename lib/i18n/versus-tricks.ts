import { messages } from "./messages";

export const trickMessages = messages({
  en: {
    title: "Tricks",
    earn: "Two right in a row earn a token, which buys a trick.",
    tricks: {
      "time-bomb": {
        name: "Time Bomb",
        brief: "Cuts their time",
        effect: "Your rival gets a third of the time.",
        suffered: "Time Bomb! Your time is cut short.",
      },
      fog: {
        name: "Fog",
        brief: "Scrambles words",
        effect: "Your rival’s options are scrambled until the last 4 seconds.",
        suffered: "Fog! It lifts for the last 4 seconds.",
      },
      "life-steal": {
        name: "Life Steal",
        brief: "Their miss heals",
        effect: "If your rival misses, you win back a life.",
        suffered: "Life Steal! Miss, and your rival heals.",
      },
    },
    tokens: (count: number) => (count === 1 ? "1 token" : `${count} tokens`),
    spend: (count: number) =>
      `You have ${count === 1 ? "a token" : `${count} tokens`}. Play a trick before you answer, and it hits next round.`,
    youSent: (trick: string) => `Your ${trick} hits next round.`,
    sent: (name: string, trick: string) => `${trick} next round, from ${name}`,
    suffers: (name: string, trick: string) => `${trick} on ${name}`,
  },
  es: {
    title: "Jugarretas",
    earn: "Con dos aciertos seguidos ganas una ficha para una jugarreta.",
    tricks: {
      "time-bomb": {
        name: "Bomba",
        brief: "Le quita tiempo",
        effect: "Tu rival tiene un tercio del tiempo.",
        suffered: "¡Bomba! Tienes mucho menos tiempo.",
      },
      fog: {
        name: "Niebla",
        brief: "Revuelve letras",
        effect: "Tu rival ve las opciones revueltas hasta los últimos 4 segundos.",
        suffered: "¡Niebla! Se va en los últimos 4 segundos.",
      },
      "life-steal": {
        name: "Robavidas",
        brief: "Su fallo te cura",
        effect: "Si tu rival falla, recuperas una vida.",
        suffered: "¡Robavidas! Si fallas, tu rival se cura.",
      },
    },
    tokens: (count) => (count === 1 ? "1 ficha" : `${count} fichas`),
    spend: (count) =>
      `Tienes ${count === 1 ? "una ficha" : `${count} fichas`}. Lanza una jugarreta antes de responder: caerá en la próxima ronda.`,
    youSent: (trick) => `Tu ${trick} caerá en la próxima ronda.`,
    sent: (name, trick) => `Próxima ronda: ${trick}, de ${name}`,
    suffers: (name, trick) => `${trick} sobre ${name}`,
  },
});
