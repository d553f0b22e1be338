import { messages } from "./messages";

/** How things stand in a room that the home page lists. */
export const roomRowMessages = messages({
  en: {
    against: (name: string) => `Against ${name}`,
    withOthers: (count: number) => `With ${count} other players`,
    withCrowd: "With a group",
    homework: "Homework",
    homeworkDone: "Homework done",
    presenting: "Presenting",
    waiting: "Waiting for players",
    waitingFor: (name: string) => `Waiting for ${name}`,
    ready: "Ready to start",
    rematch: "Rematch on offer",
  },
  es: {
    against: (name) => `Contra ${name}`,
    withOthers: (count) => `Con ${count} jugadores más`,
    withCrowd: "Con un grupo",
    homework: "Tarea",
    homeworkDone: "Tarea hecha",
    presenting: "Presentas tú",
    waiting: "Esperando jugadores",
    waitingFor: (name) => `Esperando a ${name}`,
    ready: "Lista para empezar",
    rematch: "Revancha propuesta",
  },
});
