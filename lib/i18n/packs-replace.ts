import { messages } from "./messages";

/** For giving a saved pack a corrected file. */
export const replaceMessages = messages({
  en: {
    title: "Bring a corrected file",
    hint: "Its questions take the place of the pack’s. You will see what changes first.",
    panel: "The corrected questions",
    toPack: "Back to the pack",
    replace: "Replace the questions",
    differences: "What will change",
    states: { removed: "Removed", before: "Now", after: "From the file", added: "New" },
    removed: (count: number) =>
      count === 1
        ? "1 question is not in the file, and will be removed with its results."
        : `${count} questions are not in the file, and will be removed with their results.`,
    changed: (count: number) =>
      count === 1 ? "1 question will change." : `${count} questions will change.`,
    picturesLost: (count: number) =>
      count === 1
        ? "1 question will lose its picture, because the file has none for it."
        : `${count} questions will lose their pictures, because the file has none for them.`,
    added: (count: number) => (count === 1 ? "1 question is new." : `${count} questions are new.`),
    same: (count: number) =>
      count === 1 ? "1 question stays as it is." : `${count} questions stay as they are.`,
    confirm: "Replace the pack’s questions?",
    yes: "Replace",
    no: "Not yet",
    whatStays: "The pack keeps its link, and each question that remains keeps its results.",
    editsStay:
      "You also have unsaved edits to this pack. They will wait in the editor, for you to save or discard.",
    editedElsewhere:
      "The pack has just been edited somewhere else. Check what will change now, and try again.",
  },
  es: {
    title: "Trae un archivo corregido",
    hint: "Sus preguntas sustituyen a las del paquete. Antes verás qué cambia.",
    panel: "Las preguntas corregidas",
    toPack: "Volver al paquete",
    replace: "Sustituir las preguntas",
    differences: "Qué va a cambiar",
    states: { removed: "Se quita", before: "Ahora", after: "En el archivo", added: "Nueva" },
    removed: (count) =>
      count === 1
        ? "1 pregunta no está en el archivo, y se quitará con sus resultados."
        : `${count} preguntas no están en el archivo, y se quitarán con sus resultados.`,
    changed: (count) => (count === 1 ? "1 pregunta cambiará." : `${count} preguntas cambiarán.`),
    picturesLost: (count) =>
      count === 1
        ? "1 pregunta perderá su imagen, porque el archivo no la trae."
        : `${count} preguntas perderán su imagen, porque el archivo no la trae.`,
    added: (count) => (count === 1 ? "1 pregunta es nueva." : `${count} preguntas son nuevas.`),
    same: (count) =>
      count === 1 ? "1 pregunta se queda como está." : `${count} preguntas se quedan como están.`,
    confirm: "¿Sustituir las preguntas del paquete?",
    yes: "Sustituir",
    no: "Todavía no",
    whatStays: "El paquete conserva su enlace, y cada pregunta que sigue en él, sus resultados.",
    editsStay:
      "También tienes cambios sin guardar en este paquete. Seguirán en el editor hasta que los guardes o los descartes.",
    editedElsewhere:
      "El paquete se acaba de editar en otro sitio. Mira qué cambia ahora y vuelve a intentarlo.",
  },
});
