import type { RefusalsOf } from "../games/result";
import { messages } from "./messages";

export const yErrors = messages<Record<RefusalsOf["y"], string>>({
  en: {
    "cell-taken": "There is already a stone there.",
    "cell-blocked": "This variant allows no stone there now.",
  },
  es: {
    "cell-taken": "Ahí ya hay una piedra.",
    "cell-blocked": "Esta variante no permite poner ahí una piedra ahora.",
  },
});
