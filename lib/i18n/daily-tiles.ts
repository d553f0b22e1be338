import { messages } from "./messages";

export const dailyTileMessages = messages({
  en: {
    begun: "Carry on",
    ended: "More tomorrow",
    done: (days: number) => `✓ Streak: ${days}`,
    keep: (days: number) => `Make it ${days + 1} days`,
  },
  es: {
    begun: "Continuar",
    ended: "Mañana, más",
    done: (days) => `✓ Racha: ${days}`,
    keep: (days) => `A por el día ${days + 1}`,
  },
});
