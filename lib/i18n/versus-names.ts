import { messages } from "./messages";

/** Apart from the rest of their texts, as the home page and any replay may name them. */
export const soloNames = messages({
  en: { survival: "Survival", precision: "Precision", daily: "Daily round" },
  es: { survival: "Supervivencia", precision: "Precisión", daily: "Ronda del día" },
});
