import { messages } from "./messages";

/** What a page shows while its code is loading. */
export const splashMessages = messages({
  en: {
    room: {
      name: "Pull up a chair",
      tagline:
        "You need no account to play or to watch. If you reload, or your phone loses its signal for a moment, open this same link and you are back in your seat.",
    },
    replay: {
      name: "Replay",
      tagline:
        "A finished game, from its start to its result, with nothing hidden. Step through it at your own pace, or let it play. On a keyboard, use the arrows and the space bar.",
    },
    review: {
      name: "Review",
      tagline:
        "The computer goes over your game, right here on your device. It shows where the game was won or lost, and what would have been better at each turn.",
    },
    pack: {
      name: "Question pack",
      tagline:
        "A link to a pack lets you play its questions without seeing their answers: on your own, against the computer or with friends. You need no account.",
    },
  },
  es: {
    room: {
      name: "Acerca una silla",
      tagline:
        "No necesitas cuenta para jugar ni para mirar. Si recargas o el móvil se queda un momento sin cobertura, abre este mismo enlace y vuelves a tu asiento.",
    },
    replay: {
      name: "Repetición",
      tagline:
        "Una partida terminada, de principio a fin y sin nada oculto. Avanza a tu ritmo o deja que se reproduzca sola. Con teclado, usa las flechas y la barra espaciadora.",
    },
    review: {
      name: "Revisión",
      tagline:
        "El ordenador repasa tu partida aquí mismo, en tu dispositivo. Te enseña dónde se ganó o se perdió, y qué habría sido mejor en cada turno.",
    },
    pack: {
      name: "Paquete de preguntas",
      tagline:
        "Con el enlace de un paquete juegas sus preguntas sin ver las respuestas: en solitario, contra el ordenador o con amigos. No necesitas cuenta.",
    },
  },
});
