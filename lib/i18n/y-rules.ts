import type { Level } from "../games/game";
import { messages } from "./messages";

export const yRuleMessages = messages({
  en: {
    size: "Board size",
    cells: (count: number) => `${count} cells`,
    smaller: "Smaller board",
    larger: "Larger board",
    first: "Who starts",
    me: "Me",
    other: "My rival",
    random: "Random",
    swap: "Swap rule",
    swapHint: "The second player may take over the first stone, which keeps the start fair.",
    starts: { host: "Host starts", guest: "Guest starts", random: "Random start" },
  },
  es: {
    size: "Tamaño del tablero",
    cells: (count) => `${count} casillas`,
    smaller: "Tablero más pequeño",
    larger: "Tablero más grande",
    first: "Quién empieza",
    me: "Yo",
    other: "Mi rival",
    random: "Al azar",
    swap: "Regla del cambio",
    swapHint: "Quien va segundo puede quedarse con la primera piedra. Así empezar no da ventaja.",
    starts: {
      host: "Empieza el anfitrión",
      guest: "Empieza el invitado",
      random: "Salida al azar",
    },
  },
});

export const yLevelMessages = messages<Record<Level | "maxInVariant", string>>({
  en: {
    easy: "For a beginner. It often plays on a hunch.",
    medium: "For a casual player. It slips now and then.",
    hard: "For a practised player. It rarely slips.",
    max: "Its very best. Perfect up to size 5.",
    maxInVariant: "Its very best.",
  },
  es: {
    easy: "Para empezar. Suele jugar por intuición.",
    medium: "Para pasar el rato. A veces se despista.",
    hard: "Para quien tiene práctica. Rara vez falla.",
    max: "Lo da todo. Perfecto hasta el tamaño 5.",
    maxInVariant: "Lo da todo.",
  },
});

export const yRatedMessages = messages({
  en: "A classic game is rated when both have an account, with a clock and the swap, on size 9 or more.",
  es: "Una partida clásica puntúa si ambos tienen cuenta, con reloj y cambio, en tamaño 9 o mayor.",
});
