import { messages } from "./messages";

export const reviewMessages = messages({
  en: {
    review: "Review",
    close: "Close the review",
    controls: "Review controls",
    working: "Reviewing",
    ready: "The review is ready",
    stalled: "The analysis stopped before its end.",
    inPlay: "This game isn’t over",
    inPlayHint: "Nobody gets help while a game is being played. Its review opens when it ends.",
    backToGame: "Back to the game",
    notFound: "No game to review",
    notFoundHint: "Only a finished game has a review. Open it from a result, or from your history.",
    failed: "The review didn’t load",
  },
  es: {
    review: "Revisión",
    close: "Cerrar la revisión",
    controls: "Controles de la revisión",
    working: "Revisando",
    ready: "La revisión está lista",
    stalled: "El análisis se ha detenido antes de acabar.",
    inPlay: "La partida no ha terminado",
    inPlayHint: "Nadie recibe ayuda mientras se juega. Podrás revisarla cuando termine.",
    backToGame: "Volver a la partida",
    notFound: "No hay partida que revisar",
    notFoundHint: "Solo se revisan partidas terminadas. Ábrela desde un resultado o tu historial.",
    failed: "No se ha podido cargar la revisión",
  },
});
