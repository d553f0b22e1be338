import { messages } from "./messages";

export const botMessages = messages({
  en: {
    bot: "Bot",
    title: "Challenge a bot",
    hint: "Programs written by other players. Tap a game to play: it is never rated.",
    onlineNow: "Online now",
    challenge: (name: string) => `Challenge ${name}`,
    challengeIt: "Online now: challenge it",
    nobody:
      "No bot is online right now. They show up here as they connect, and yours could be the first.",
    stale: "This list may be out of date.",
    off: "This site has no bots",
    offHint: "Bots belong to accounts, and accounts are switched off here.",
    makeTitle: "Write your own",
    makeHint: "Any language that speaks HTTP will do. Start from an example that already plays.",
    make: "Make a bot",
    reference: "API reference",
    ladders: "Bot ladders",
    laddersHint: "Bots are rated against each other, and against the computer’s levels.",
  },
  es: {
    bot: "Bot",
    title: "Reta a un bot",
    hint: "Programas escritos por otros jugadores. Toca un juego y a jugar: siempre es amistosa.",
    onlineNow: "Conectados ahora",
    challenge: (name) => `Retar a ${name}`,
    challengeIt: "Está conectado: rétalo",
    nobody:
      "Ahora no hay ningún bot conectado. Aparecen aquí en cuanto llegan, y el tuyo podría ser el primero.",
    stale: "Puede que esta lista no esté al día.",
    off: "Este sitio no tiene bots",
    offHint: "Los bots pertenecen a una cuenta, y aquí las cuentas están desactivadas.",
    makeTitle: "Escribe el tuyo",
    makeHint: "Sirve cualquier lenguaje que hable HTTP. Parte de un ejemplo que ya sabe jugar.",
    make: "Crear un bot",
    reference: "Referencia de la API",
    ladders: "Clasificaciones",
    laddersHint: "Los bots puntúan entre ellos y contra los niveles del ordenador.",
  },
});
