import { messages } from "./messages";

const FORMATS = {
  xlsx: "Excel",
  gift: "Moodle GIFT",
  aiken: "Aiken",
  opentdb: "Open Trivia DB",
  json: "JSON",
};

export const previewMessages = messages({
  en: {
    title: "Check your questions",
    hint: "Nothing is saved until you say so.",
    formats: { ...FORMATS, csv: "a table (CSV or TSV)" },
    readAs: (format: string) => `Read as ${format}`,
    pasted: "Pasted text",
    usualName: "My questions",
    ready: "Ready",
    undecided: "To decide",
    whole: "Every question was read.",
    leftOut: (count: number) =>
      count === 1 ? "1 question will be left out." : `${count} questions will be left out.`,
    save: "Save and play",
    saving: "Saving…",
    undecidedTitle: (count: number) =>
      count === 1 ? "Leave 1 question out?" : `Leave ${count} questions out?`,
    undecidedHint: "A question that can be read in several ways is saved only once you choose one.",
    decide: "Let me choose",
    saveAnyway: "Save anyway",
    back: "Use something else",
    doubts: "Which did you mean?",
    problems: "Not read",
    problemsHint: "Mend these in the file and bring it again, or add them after saving.",
    notes: "Notes",
    questions: "Questions",
    line: (line: number) => `Line ${line}`,
    leaveOut: "Leave this question out",
    alike: (count: number) =>
      count === 1 ? "Read 1 other in the same way" : `Read ${count} others in the same way`,
    allAlike: "All like it are read in this way",
  },
  es: {
    title: "Revisa tus preguntas",
    hint: "No se guarda nada hasta que tú lo digas.",
    formats: { ...FORMATS, csv: "tabla (CSV o TSV)" },
    readAs: (format) => `Leído como ${format}`,
    pasted: "Texto pegado",
    usualName: "Mis preguntas",
    ready: "Para jugar",
    undecided: "Por decidir",
    whole: "Se han leído todas las preguntas.",
    leftOut: (count) =>
      count === 1 ? "1 pregunta se quedará fuera." : `${count} preguntas se quedarán fuera.`,
    save: "Guardar y jugar",
    saving: "Guardando…",
    undecidedTitle: (count) =>
      count === 1 ? "¿Dejar fuera 1 pregunta?" : `¿Dejar fuera ${count} preguntas?`,
    undecidedHint: "Una pregunta que se puede leer de varias formas solo se guarda si eliges una.",
    decide: "Quiero elegir",
    saveAnyway: "Guardar igualmente",
    back: "Usar otra cosa",
    doubts: "¿Qué querías decir?",
    problems: "Sin leer",
    problemsHint: "Corrígelas en el archivo y vuelve a traerlo, o añádelas después de guardar.",
    notes: "Notas",
    questions: "Preguntas",
    line: (line) => `Línea ${line}`,
    leaveOut: "Dejar fuera esta pregunta",
    alike: (count) => (count === 1 ? "Leer así otra más" : `Leer así otras ${count}`),
    allAlike: "Todas las parecidas se leen así",
  },
});
