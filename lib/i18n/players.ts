import type { Level } from "../games/game";
import { messages } from "./messages";

export const levelNames = messages<Record<Level, string>>({
  en: { easy: "Easy", medium: "Medium", hard: "Hard", max: "Max" },
  es: { easy: "Fácil", medium: "Medio", hard: "Difícil", max: "Máximo" },
});

export const playerNames = messages({
  en: { guest: "Guest", computer: "Computer", deleted: "Former player" },
  es: { guest: "Invitado", computer: "Ordenador", deleted: "Antiguo jugador" },
});

export const computerNotes = messages({
  en: {
    simulated:
      "The computer is simulated: it is told the answer, and misses on purpose. By level, it gets about 55, 70, 85 or 95% of choices right.",
  },
  es: {
    simulated:
      "El ordenador es un rival simulado: conoce la respuesta y falla a propósito. Según el nivel, acierta cerca del 55, 70, 85 o 95 % de las elecciones.",
  },
});
