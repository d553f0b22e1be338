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
        text: "Which of these rivers flow through Spain?",
        options: ["Ebro", "Loire", "Tagus", "Po"],
        correct: [0, 2],
        all: true,
        seconds: 30,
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
      {
        text: "Who wrote Don Quixote?",
        accepted: ["Cervantes", "Miguel de Cervantes"],
        category: "Books",
      },
      {
        text: "What is the past tense of “begin”?",
        accepted: ["began"],
        exact: true,
        category: "Language",
      },
      {
        text: "Put these in order, the shortest first.",
        order: ["An hour", "A day", "A week", "A month"],
        seconds: 45,
      },
      {
        text: "Which topic shall we play next?",
        options: ["History", "Music", "Science"],
        poll: true,
      },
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
        text: "¿Cuáles de estos ríos pasan por España?",
        options: ["Ebro", "Loira", "Tajo", "Po"],
        correct: [0, 2],
        all: true,
        seconds: 30,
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
      {
        text: "¿Quién escribió el Quijote?",
        accepted: ["Cervantes", "Miguel de Cervantes"],
        category: "Libros",
      },
      {
        text: "¿Cuál es el plural de «examen»?",
        accepted: ["exámenes"],
        exact: true,
        category: "Lengua",
      },
      {
        text: "Ordena de menor a mayor duración.",
        order: ["Una hora", "Un día", "Una semana", "Un mes"],
        seconds: 45,
      },
      {
        text: "¿A qué tema jugamos después?",
        options: ["Historia", "Música", "Ciencia"],
        poll: true,
      },
    ],
  },
};
