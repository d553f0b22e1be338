import type { Level } from "../games/game";
import { messages } from "./messages";

export const levelNames = messages<Record<Level, string>>({
  en: { easy: "Easy", medium: "Medium", hard: "Hard", max: "Max" },
  es: { easy: "Fácil", medium: "Medio", hard: "Difícil", max: "Máximo" },
});

export const playerNames = messages({
  en: { guest: "Guest", computer: "Computer" },
  es: { guest: "Invitado", computer: "Ordenador" },
});
