import { messages } from "./messages";

export const reportMessages = messages({
  en: {
    title: "Report a question",
    why: "What is the matter with it?",
    reasons: {
      wrong: "The answer is wrong",
      outdated: "It is out of date",
      offensive: "It is offensive",
      other: "Something else",
    },
    note: "A note (optional)",
    noteHint: "Whoever runs this site reads it, without your name.",
    send: "Send the report",
    thanks: "Thank you. Your report has been sent.",
  },
  es: {
    title: "Avisar de un problema",
    why: "¿Qué le pasa a esta pregunta?",
    reasons: {
      wrong: "La respuesta está mal",
      outdated: "Está desactualizada",
      offensive: "Es ofensiva",
      other: "Otra cosa",
    },
    note: "Una nota (opcional)",
    noteHint: "La lee quien lleva este sitio, sin tu nombre.",
    send: "Enviar el aviso",
    thanks: "Gracias. Tu aviso se ha enviado.",
  },
});
