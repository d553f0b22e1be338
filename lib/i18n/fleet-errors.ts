import type { RefusalsOf } from "../games/result";
import { messages } from "./messages";

export const fleetErrors = messages<Record<RefusalsOf["fleet"], string>>({
  en: {
    "invalid-fleet":
      "Place each of the five ships once, on the grid, and as far apart as the rules ask.",
    "cell-already-shot": "You have already fired at that square.",
    "wrong-shot-count":
      "Under Salvo, fire one shot for each ship you have afloat. Otherwise, just one.",
  },
  es: {
    "invalid-fleet":
      "Coloca los cinco barcos una sola vez, dentro del tablero y tan separados como pidan las reglas.",
    "cell-already-shot": "Ya has disparado a esa casilla.",
    "wrong-shot-count": "Con salvas, dispara una vez por cada barco tuyo a flote. Si no, solo una.",
  },
});
