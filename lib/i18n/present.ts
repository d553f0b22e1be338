import { messages } from "./messages";

/** The card on a pack's page that opens a lesson. */
export const presentMessages = messages({
  en: {
    title: "Play it with a class",
    hint: (seats: number) =>
      `The questions go on your screen, and up to ${seats} people answer on their phones, with no account.`,
    tooLong: (most: number, drawn: number) =>
      `This pack has more than ${most} questions, so each lesson asks ${drawn} of them at random.`,
    present: "Present",
    settings: "Lesson settings",
    time: "Time to answer",
    seconds: (seconds: number) => (seconds === 0 ? "No timer" : `${seconds} seconds`),
    teamsLabel: "Teams",
    teams: (count: number) => (count === 0 ? "No teams" : `${count} teams`),
    switches: {
      accuracy: { label: "Points for accuracy alone", hint: "Being quick earns nothing extra." },
      hideRanking: { label: "Hide the ranking", hint: "Pupils see only their own score." },
      generatedNames: { label: "Generated names", hint: "Each pupil gets one like “Brave Otter”." },
      shuffled: { label: "Shuffled order", hint: "The questions come in a random order." },
      auto: { label: "Go on by itself", hint: "The next question comes without a press." },
    },
  },
  es: {
    title: "Juégalo con una clase",
    hint: (seats) =>
      `Las preguntas salen en tu pantalla y hasta ${seats} personas responden desde el móvil, sin cuenta.`,
    tooLong: (most, drawn) =>
      `Este paquete tiene más de ${most} preguntas, así que en cada sesión salen ${drawn} al azar.`,
    present: "Presentar",
    settings: "Ajustes de la sesión",
    time: "Tiempo para responder",
    seconds: (seconds) => (seconds === 0 ? "Sin límite de tiempo" : `${seconds} segundos`),
    teamsLabel: "Equipos",
    teams: (count) => (count === 0 ? "Sin equipos" : `${count} equipos`),
    switches: {
      accuracy: { label: "Puntos solo por acertar", hint: "La rapidez no da puntos de más." },
      hideRanking: { label: "Ocultar la clasificación", hint: "Cada alumno ve solo sus puntos." },
      generatedNames: {
        label: "Nombres inventados",
        hint: "Cada alumno recibe uno como «Nutria Valiente».",
      },
      shuffled: { label: "Orden aleatorio", hint: "Las preguntas salen barajadas." },
      auto: { label: "Avance automático", hint: "La siguiente pregunta llega sin pulsar nada." },
    },
  },
});
