import { messages } from "./messages";

/** How a pack's pages name each kind of question, and what else a question may have. */
export const kindMessages = messages({
  en: {
    names: {
      choice: "One of several",
      select: "All that apply",
      typed: "Typed",
      number: "A number",
      order: "In order",
      poll: "A poll",
    },
    exact: "Spelling counts",
    seconds: (seconds: number) => `${seconds} s`,
  },
  es: {
    names: {
      choice: "Una de varias",
      select: "Todas las correctas",
      typed: "Escrita",
      number: "Una cifra",
      order: "Ordenar",
      poll: "Encuesta",
    },
    exact: "La ortografía cuenta",
    seconds: (seconds) => `${seconds} s`,
  },
});
