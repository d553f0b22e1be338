import type { RefusalsOf } from "../games/result";
import { messages } from "./messages";

export const arenaErrors = messages<Record<RefusalsOf["arena"], string>>({
  en: {
    "duckie-taken": "A teammate has taken that Duckie.",
    "lane-taken": "A teammate has taken that lane.",
    "ability-unavailable": "Your Duckie can’t use that ability now.",
    "option-removed": "Your Debugger has ruled that option out.",
  },
  es: {
    "duckie-taken": "Alguien de tu equipo ya tiene ese Duckie.",
    "lane-taken": "Alguien de tu equipo ya tiene esa calle.",
    "ability-unavailable": "Tu Duckie no puede usar esa habilidad ahora.",
    "option-removed": "Tu Debugger ha descartado esa opción.",
  },
});
