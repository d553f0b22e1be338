import type { Locale } from "../../games/game";
import type { Pack } from "../../games/questions/kinds";

/** A small pack with one question of each kind. `writeCsv` makes the file to download. */
export const TEMPLATES: Record<Locale, Pack> = {
  en: {
    name: "My questions",
    questions: [
      {
        text: "Which planet is nearest to the Sun?",
        options: ["Venus", "Mercury", "Mars", "Earth"],
        correct: [1],
        category: "Science",
        explanation: "Venus is hotter, but Mercury is nearer.",
      },
      {
        text: "Name a river that flows through Spain.",
        options: ["Ebro", "Loire", "Tagus", "Po"],
        correct: [0, 2],
        category: "Geography",
      },
      {
        text: "A spider has six legs.",
        options: ["True", "False"],
        correct: [1],
        category: "Science",
      },
      { text: "How long is a marathon?", value: 42.2, unit: "km", margin: 0.5, category: "Sport" },
      { text: "How many keys does a piano have?", value: 88, category: "Music" },
    ],
  },
  es: {
    name: "Mis preguntas",
    questions: [
      {
        text: "¿Qué planeta está más cerca del Sol?",
        options: ["Venus", "Mercurio", "Marte", "La Tierra"],
        correct: [1],
        category: "Ciencia",
        explanation: "Venus es más caliente, pero Mercurio está más cerca.",
      },
      {
        text: "Elige un río que pase por España.",
        options: ["Ebro", "Loira", "Tajo", "Po"],
        correct: [0, 2],
        category: "Geografía",
      },
      {
        text: "Las arañas tienen seis patas.",
        options: ["Verdadero", "Falso"],
        correct: [1],
        category: "Ciencia",
      },
      {
        text: "¿Cuánto mide un maratón?",
        value: 42.2,
        unit: "km",
        margin: 0.5,
        category: "Deporte",
      },
      { text: "¿Cuántas teclas tiene un piano?", value: 88, category: "Música" },
    ],
  },
};
