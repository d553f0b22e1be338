import { messages } from "./messages";

export const tileMessages = messages({
  en: {
    y: { name: "Daily puzzle", line: "Find Blue’s win" },
    versus: { name: "Daily round", line: "Ten questions" },
    begun: "Carry on",
    ended: "More tomorrow",
    done: (days: number) => `✓ Streak: ${days}`,
    keep: (days: number) => `Make it ${days + 1} days`,
  },
  es: {
    y: { name: "Problema del día", line: "Gana con azul" },
    versus: { name: "Ronda del día", line: "Diez preguntas" },
    begun: "Continuar",
    ended: "Mañana, más",
    done: (days) => `✓ Racha: ${days}`,
    keep: (days) => `A por el día ${days + 1}`,
  },
});
