import { messages } from "./messages";

export const setHomeworkMessages = messages({
  en: {
    set: "Set as homework",
    hint: "Or send a link, and let each pupil answer at their own pace.",
    closes: "Closes",
    closesHint: (days: number) => `In your local time, up to ${days} days from now.`,
    problems: {
      unreadable: () => "Choose a day and a time.",
      skipped: () => "The clocks go forward at that time. Choose another.",
      past: () => "That time has passed. Choose a later one.",
      far: (days: number) => `Homework can stay open for ${days} days at most.`,
    },
    answers: "Show the answers",
    shown: { "at-once": "At once", "at-close": "At the close" },
    shownHints: {
      "at-once": "Good for practice. A pupil can learn the answers by trying under another name.",
      "at-close": "Good for marks. No pupil learns an answer or a score until it closes.",
    },
    timed: "Time each question",
    timedHint: "The clock runs only while a question is open.",
    tooLong: (most: number, drawn: number) =>
      `This pack has more than ${most} questions, so everyone gets the same ${drawn}, drawn at random.`,
    create: "Get the link",
  },
  es: {
    set: "Mandar como tarea",
    hint: "O envía un enlace y que cada alumno responda a su ritmo.",
    closes: "Se cierra",
    closesHint: (days) => `En tu hora local, como mucho dentro de ${days} días.`,
    problems: {
      unreadable: () => "Elige un día y una hora.",
      skipped: () => "A esa hora se adelantan los relojes. Elige otra.",
      past: () => "Esa hora ya ha pasado. Elige una posterior.",
      far: (days) => `Una tarea puede estar abierta ${days} días como mucho.`,
    },
    answers: "Mostrar las soluciones",
    shown: { "at-once": "Al momento", "at-close": "Al cerrarse" },
    shownHints: {
      "at-once":
        "Para practicar. Un alumno puede ver las soluciones si prueba antes con otro nombre.",
      "at-close": "Para poner nota. Nadie ve una solución ni sus puntos hasta que se cierra.",
    },
    timed: "Poner tiempo a cada pregunta",
    timedHint: "El reloj solo corre mientras hay una pregunta abierta.",
    tooLong: (most, drawn) =>
      `Este paquete tiene más de ${most} preguntas, así que todos harán las mismas ${drawn}, elegidas al azar.`,
    create: "Crear el enlace",
  },
});
