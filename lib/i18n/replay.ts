import { messages } from "./messages";

export const replayMessages = messages({
  en: {
    replay: "Replay",
    controls: "Replay controls",
    position: "Position",
    stepOf: (step: number, last: number) => `Step ${step} of ${last}`,
    first: "To the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    last: "To the end",
    speed: (times: string) => `Speed: ${times}`,
    share: "Share this replay",
    link: "Link to the replay",
    fromHere: (step: number) => `Start at step ${step}`,
    shareHint: "Anyone with this link can see the whole game, and its players’ names.",
    privateShareHint:
      "It shows a pack’s answers, so it opens only to those who played and to the pack’s maker.",
    private: "This replay is private",
    privateHint:
      "It shows the answers of someone’s own questions, so it opens only to those who played and to the pack’s maker.",
    notFound: "No such replay",
    notFoundHint: "Only a finished game has one. Check that the link is complete.",
    notOpen: "No peeking until tomorrow",
    notOpenHint:
      "This is one of today’s challenges, and others have yet to play it. Its replay opens at midnight UTC. Until then you can play it from the home page.",
    failed: "The replay didn’t load",
  },
  es: {
    replay: "Repetición",
    controls: "Controles de la repetición",
    position: "Posición",
    stepOf: (step, last) => `Paso ${step} de ${last}`,
    first: "Ir al principio",
    back: "Un paso atrás",
    play: "Reproducir",
    pause: "Pausar",
    forward: "Un paso adelante",
    last: "Ir al final",
    speed: (times) => `Velocidad: ${times}`,
    share: "Compartir la repetición",
    link: "Enlace a la repetición",
    fromHere: (step) => `Empezar en el paso ${step}`,
    shareHint: "Cualquiera con este enlace puede ver la partida entera y quién la jugó.",
    privateShareHint:
      "Muestra las respuestas de un paquete, así que solo se abre a quienes jugaron y a quien lo creó.",
    private: "Esta repetición es privada",
    privateHint:
      "Muestra las respuestas de un paquete de preguntas, así que solo se abre a quienes jugaron y a quien lo creó.",
    notFound: "Esa repetición no existe",
    notFoundHint: "Solo las partidas terminadas tienen una. Comprueba que el enlace esté completo.",
    notOpen: "Hasta mañana no se mira",
    notOpenHint:
      "Es uno de los retos de hoy, y aún queda gente por jugarlo. Su repetición se abre a medianoche UTC. Hasta entonces puedes jugarlo desde el inicio.",
    failed: "No se ha podido cargar la repetición",
  },
});
