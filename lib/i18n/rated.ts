import { messages } from "./messages";

export const ratedMessages = messages({
  en: {
    casual: "Keep it casual",
    whatRates: "A game is rated when everyone has an account, on standard rules with a clock.",
    whatRatesUnclocked: "A game is rated when everyone has an account, on standard rules.",
    rating: "Rating",
    against: "vs",
    newcomer: "new",
    provisional: "provisional",
    replay: "Watch the replay",
    replayBriefly: "Replay",
    keep: "Keep your games",
    keepHint: "An account keeps your games and ratings, on any device",
  },
  es: {
    casual: "Partida amistosa",
    whatRates: "Una partida puntúa si todos tienen cuenta, con reglas estándar y reloj.",
    whatRatesUnclocked: "Una partida puntúa si todos tienen cuenta y las reglas son las estándar.",
    rating: "Puntuación",
    against: "vs.",
    newcomer: "debut",
    provisional: "provisional",
    replay: "Ver la repetición",
    replayBriefly: "Repetición",
    keep: "Guardar partidas",
    keepHint: "Una cuenta guarda tus partidas y tu puntuación, en cualquier dispositivo",
  },
});
