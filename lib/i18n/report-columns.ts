import { messages } from "./messages";

/** The words in a report's spreadsheets. */
export const reportColumns = messages({
  en: {
    file: "report",
    players: "Pupils",
    questions: "Questions",
    name: "Name",
    score: "Score",
    right: "Right",
    asked: "Asked",
    mark: (number: number) => `Mark ${number}`,
    number: "Number",
    question: "Question",
    answer: "Right answer",
    accepted: "Also accepted",
    askedOf: "Pupils asked",
    commonest: "Commonest wrong answer",
    times: "Times",
  },
  es: {
    file: "informe",
    players: "Alumnos",
    questions: "Preguntas",
    name: "Nombre",
    score: "Puntos",
    right: "Aciertos",
    asked: "Preguntas",
    mark: (number) => `Nota ${number}`,
    number: "Número",
    question: "Pregunta",
    answer: "Respuesta correcta",
    accepted: "También aceptadas",
    askedOf: "Alumnos",
    commonest: "Error más repetido",
    times: "Veces",
  },
});
