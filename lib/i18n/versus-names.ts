import { messages } from "./messages";

/** The names of the solo modes. They have their own file so that Home and the replays load no other text of Versus. */
export const soloNames = messages({
  en: { survival: "Survival", precision: "Precision", daily: "Daily round" },
  es: { survival: "Supervivencia", precision: "Precisión", daily: "Ronda del día" },
});
