import { messages } from "./messages";

export const roundMessages = messages({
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
