import type { Reaction } from "../rooms/reactions";
import { messages } from "./messages";

export const reactionMessages = messages<{
  react: string;
  show: string;
  said: Record<Reaction, string>;
}>({
  en: {
    react: "Say something",
    show: "Show others’ reactions",
    said: {
      hello: "Hello!",
      "good-luck": "Good luck!",
      nice: "Nice one!",
      oops: "Oops!",
      thanks: "Thanks!",
      "good-game": "Good game!",
    },
  },
  es: {
    react: "Decir algo",
    show: "Ver las reacciones de otros",
    said: {
      hello: "¡Hola!",
      "good-luck": "¡Suerte!",
      nice: "¡Muy buena!",
      oops: "¡Uy!",
      thanks: "¡Gracias!",
      "good-game": "¡Bien jugado!",
    },
  },
});
