import { messages } from "./messages";

/** The labels of the timer settings that Versus and the Arena share. */
export const paceMessages = messages({
  en: {
    labels: { secondsPerQuestion: "Time to answer", revealSeconds: "Time to see the answer" },
    seconds: (count: number) => `${count} s to answer`,
  },
  es: {
    labels: {
      secondsPerQuestion: "Tiempo para responder",
      revealSeconds: "Tiempo para ver la respuesta",
    },
    seconds: (count) => `${count} s para responder`,
  },
});
