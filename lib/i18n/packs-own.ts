import { messages } from "./messages";

export const ownPackMessages = messages({
  en: {
    show: "Show",
    tabs: { play: "Play", questions: "Questions", results: "Results" },
    savedIsPlayed: "You have unsaved edits. Games and exports use the pack as it was last saved.",
    share: "Share it",
    shareHint: "Anyone with the link can play. They see an answer only once it has been asked.",
    link: "Link to the pack",
    keep: "Keep a copy",
    exportAs: (format: string) => `Export ${format}`,
    held: (held: number, total: number) =>
      held === 0
        ? "This format can hold none of the pack’s questions."
        : held === total
          ? "Every question will be in the file, but not exactly as it is here."
          : `The file will have ${held} of the ${total} questions.`,
    leftOut: (count: number) =>
      count === 1 ? "1 question left out" : `${count} questions left out`,
    altered: (count: number) =>
      count === 1 ? "1 question affected" : `${count} questions affected`,
    download: "Download",
    correctedFile: "Bring a corrected file",
    resumeFile: "Go on with the corrected file",
    delete: "Delete the pack",
    deleteTitle: "Delete this pack?",
    deleteHint: (name: string) =>
      `${name} and its results will be gone for good, and its link will stop working. Its reports and any open homework stay, under Reports.`,
    cancel: "Keep it",
    missed: "Most missed",
    missRate: (percent: string) => `${percent} missed`,
    missedOf: (missed: number, asked: number) => `${missed} of ${asked}`,
    matches: "Recent matches",
    unplayed: "Once people have finished a match, you’ll see here which questions they missed.",
    noAnswers: "Nobody has answered any of these questions yet.",
    usable: (count: number, total: number) =>
      count === total ? "Can ask every question" : `Can ask ${count} of the ${total} questions`,
    passedOver:
      "A game passes over the kinds of question that it does not ask, and those that would be unfair with fewer options, such as one whose answer is “All of the above”.",
    computers: "The computers’ level",
    manage: "Edit and results",
    makeOne: "Make a pack of your own",
  },
  es: {
    show: "Mostrar",
    tabs: { play: "Jugar", questions: "Preguntas", results: "Resultados" },
    savedIsPlayed:
      "Tienes cambios sin guardar. Las partidas y las exportaciones usan lo último que guardaste.",
    share: "Compártelo",
    shareHint: "Con el enlace puede jugar cualquiera. Solo verá cada respuesta tras su pregunta.",
    link: "Enlace al paquete",
    keep: "Guarda una copia",
    exportAs: (format) => `Exportar ${format}`,
    held: (held, total) =>
      held === 0
        ? "Este formato no admite ninguna de las preguntas del paquete."
        : held === total
          ? "Todas las preguntas irán en el archivo, pero no tal como están aquí."
          : `El archivo tendrá ${held} de las ${total} preguntas.`,
    leftOut: (count) =>
      count === 1 ? "1 pregunta se queda fuera" : `${count} preguntas se quedan fuera`,
    altered: (count) => (count === 1 ? "Afecta a 1 pregunta" : `Afecta a ${count} preguntas`),
    download: "Descargar",
    correctedFile: "Traer un archivo corregido",
    resumeFile: "Seguir con el archivo corregido",
    delete: "Borrar el paquete",
    deleteTitle: "¿Borrar este paquete?",
    deleteHint: (name) =>
      `${name} y sus resultados se perderán para siempre, y su enlace dejará de funcionar. Sus informes y las tareas abiertas seguirán en Informes.`,
    cancel: "Conservarlo",
    missed: "Las más falladas",
    missRate: (percent) => `${percent} de fallos`,
    missedOf: (missed, asked) => `${missed} de ${asked}`,
    matches: "Últimas partidas",
    unplayed: "Cuando alguien termine una partida, aquí verás qué preguntas ha fallado.",
    noAnswers: "Nadie ha respondido aún a ninguna de estas preguntas.",
    usable: (count, total) =>
      count === total
        ? "Puede usar todas las preguntas"
        : `Puede usar ${count} de las ${total} preguntas`,
    passedOver:
      "Cada juego se salta los tipos de pregunta que no usa, y las que serían injustas con menos opciones, como aquellas cuya respuesta es «Todas las anteriores».",
    computers: "Nivel de los ordenadores",
    manage: "Edición y resultados",
    makeOne: "Crea tu propio paquete",
  },
});
