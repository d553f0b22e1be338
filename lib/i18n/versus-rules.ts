import { messages } from "./messages";

export const versusRuleMessages = messages({
  en: {
    categories: "Categories",
    categoriesHint: "Tick none to play them all.",
    allCategories: "All categories",
    easy: "Easy questions",
    easyHint: "Things that children know, and clear differences.",
    labels: {
      lives: "Lives",
      rounds: "Rounds",
    },
    lives: (count: number) => (count === 1 ? "1 life" : `${count} lives`),
    rounds: (count: number) => (count === 1 ? "1 round" : `${count} rounds`),
  },
  es: {
    categories: "Categorías",
    categoriesHint: "Si no marcas ninguna, entran todas.",
    allCategories: "Todas las categorías",
    easy: "Preguntas fáciles",
    easyHint: "Cosas que conocen los niños, y diferencias claras.",
    labels: {
      lives: "Vidas",
      rounds: "Rondas",
    },
    lives: (count) => (count === 1 ? "1 vida" : `${count} vidas`),
    rounds: (count) => (count === 1 ? "1 ronda" : `${count} rondas`),
  },
});
