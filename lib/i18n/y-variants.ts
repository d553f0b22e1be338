import { messages } from "./messages";

export const variantMessages = messages({
  en: {
    variant: "Variant",
    names: {
      classic: "Classic",
      master: "Master",
      coin: "Coin",
      dice: "Dice",
      tabu: "Tabu",
      holey: "Holey",
      "why-not": "Why Not",
    },
    rules: {
      classic: "One stone a turn. Join the three sides to win.",
      master: "One stone on the first turn, then two a turn.",
      coin: "A coin decides who places each stone.",
      dice: "A die gives the number of stones each turn.",
      tabu: "No stone may go next to your rival’s last one.",
      holey: "Some cells are holes, where no stone can go.",
      "why-not": "Whoever joins the three sides loses.",
    },
    draws: {
      tabu: "With nowhere to play, it is a draw.",
      holey: "A full board with no winner is a draw.",
    },
    swap: "Allows the swap.",
    noSwap: "No swap.",
  },
  es: {
    variant: "Variante",
    names: {
      classic: "Clásica",
      master: "Máster",
      coin: "Moneda",
      dice: "Dado",
      tabu: "Tabú",
      holey: "Agujeros",
      "why-not": "Al revés",
    },
    rules: {
      classic: "Una piedra por turno. Gana quien une los tres lados.",
      master: "Una piedra en el primer turno; luego, dos por turno.",
      coin: "Una moneda decide quién pone cada piedra.",
      dice: "Un dado dice cuántas piedras se ponen cada turno.",
      tabu: "No se puede jugar junto a la última piedra del rival.",
      holey: "Hay agujeros, donde no se puede poner piedra.",
      "why-not": "Pierde quien une los tres lados.",
    },
    draws: {
      tabu: "Si no hay dónde jugar, es empate.",
      holey: "Un tablero lleno sin ganador es empate.",
    },
    swap: "Admite el cambio.",
    noSwap: "Sin cambio.",
  },
});

export const variantTurnMessages = messages({
  en: {
    avoid: "Keep your stones from joining all three sides.",
    avoidOrSwap: "Avoid joining all three sides. The first stone may be swapped.",
    coin: (colour: string, again: boolean) => `The coin says ${colour}${again ? " again" : ""}.`,
    die: (face: number) => `The die gives ${face}.`,
    rollOf: (face: number) => `rolled ${face}`,
    toPlace: (count: number) => `This turn has ${count} ${count > 1 ? "stones" : "stone"}.`,
    left: (count: number) => `${count} ${count > 1 ? "stones" : "stone"} left.`,
    placed: (name: string | null, count: number) => `${name ?? "You"} placed ${count} stones.`,
    fatal: (colour: string) => `${colour} joined all three sides, and loses.`,
    stuck: (colour: string) => `${colour} has nowhere to play.`,
    full: "The board is full, and nobody joined the sides.",
    legend: {
      lost: "Three arms make a Y, and lose.",
      tabu: "A cross bars a cell for this turn.",
      holey: "A hole takes no stone, and joins nothing.",
      recent: "Thin rings mark the stones just before it.",
    },
  },
  es: {
    avoid: "Evita que tus piedras unan los tres lados.",
    avoidOrSwap: "Evita unir los tres lados. La primera piedra admite el cambio.",
    coin: (colour, again) => `${again ? "Vuelve a salir" : "Sale"} ${colour}.`,
    die: (face) => `Sale un ${face}.`,
    rollOf: (face) => `sacó un ${face}`,
    toPlace: (count) => `Turno de ${count} ${count > 1 ? "piedras" : "piedra"}.`,
    left: (count) => (count > 1 ? `Quedan ${count} piedras.` : "Queda 1 piedra."),
    placed: (name, count) => `${name === null ? "Has" : `${name} ha`} puesto ${count} piedras.`,
    fatal: (colour) => `${colour} ha unido los tres lados, y pierde.`,
    stuck: (colour) => `${colour} no tiene dónde jugar.`,
    full: "El tablero está lleno y nadie ha unido los lados.",
    legend: {
      lost: "Tres brazos forman una Y, y pierden.",
      tabu: "Un aspa prohíbe una casilla en este turno.",
      holey: "Un agujero no admite piedra ni une nada.",
      recent: "Los aros finos marcan las anteriores.",
    },
  },
});
