import type { RefusalsOf } from "../games/result";
import { messages } from "./messages";

export const versusErrors = messages<Record<RefusalsOf["versus"], string>>({
  en: {
    "no-token": "You have no token. Every second right answer in a row earns one.",
    "already-sabotaged": "You can spend only one token a round.",
    paused: "The game is paused.",
  },
  es: {
    "no-token": "No tienes fichas. Ganas una por cada dos aciertos seguidos.",
    "already-sabotaged": "Solo puedes gastar una ficha por ronda.",
    paused: "La partida está en pausa.",
  },
});
