import { messages } from "./messages";

/** What someone with no seat is told in place of the form to join. */
export const doorMessages = messages({
  en: {
    locked: {
      title: "The door is locked",
      hint: "Ask whoever is running the game to open it. This page lets you in as soon as they do.",
    },
    full: {
      title: "This room is full",
      hint: "Every place is taken. Tell whoever is running the game, and then try again.",
    },
    removed: {
      title: "You’ve been removed",
      hint: "Whoever is running the game has taken you out of this room. If they let you back in, you can join again here.",
    },
    replaced: {
      title: "Your place has moved",
      hint: "Your name and your points are now on another device. If that is a mistake, join again and tell the presenter.",
    },
    unpaired: {
      title: "This is no longer the remote",
      hint: "The presenter has disconnected it. To use it again, join and let them choose it.",
    },
    closed: {
      title: "This homework has closed",
      hint: "It takes no more answers. If you did it on another device, open the link there. If you missed it, tell your teacher.",
    },
    joinAgain: "Join again",
  },
  es: {
    locked: {
      title: "La puerta está cerrada",
      hint: "Pide a quien organiza que la abra. Esta página te dejará entrar en cuanto lo haga.",
    },
    full: {
      title: "La sala está llena",
      hint: "No queda ningún sitio. Avisa a quien organiza y vuelve a intentarlo.",
    },
    removed: {
      title: "Te han sacado de la sala",
      hint: "Lo ha decidido quien organiza la partida. Si te deja volver, podrás entrar otra vez desde aquí.",
    },
    replaced: {
      title: "Tu sitio está en otro dispositivo",
      hint: "Tu nombre y tus puntos han pasado allí. Si es un error, vuelve a entrar y avisa a quien presenta.",
    },
    unpaired: {
      title: "Este ya no es el mando",
      hint: "Quien presenta lo ha desconectado. Para usarlo de nuevo, entra y deja que lo elija.",
    },
    closed: {
      title: "Esta tarea ya se ha cerrado",
      hint: "No admite más respuestas. Si la hiciste en otro dispositivo, abre allí el enlace. Si no has llegado a tiempo, avisa a tu profe.",
    },
    joinAgain: "Volver a entrar",
  },
});
