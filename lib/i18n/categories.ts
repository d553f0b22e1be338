import type { Category } from "../games/questions/dealing";
import { messages } from "./messages";

export const categoryNames = messages<Record<Category, string>>({
  en: {
    geography: "Geography",
    people: "People",
    history: "History",
    food: "Food",
    space: "Space",
    science: "Science",
    sport: "Football",
  },
  es: {
    geography: "Geografía",
    people: "Sociedad",
    history: "Historia",
    food: "Comida",
    space: "Espacio",
    science: "Ciencia",
    sport: "Fútbol",
  },
});
