import { messages } from "./messages";

/** For the pictures that come inside a file. */
export const packPictureMessages = messages({
  en: {
    undescribed: "This picture has no description. Edit the question to add one.",
    unread:
      "This device could not read such a large file. Check your connection, or split the file.",
    inQuestion: (place: number) => `Replace or remove the picture of question ${place}.`,
    uploading: (done: number, total: number) => `Uploading pictures: ${done} of ${total}`,
    damagedTitle: (count: number): string =>
      count === 1 ? "A picture cannot be opened" : "Some pictures cannot be opened",
    damagedHint:
      "The file’s copy is damaged, or of a type that this browser cannot show. You can save now, and add it in the editor afterwards.",
    more: (count: number) => `And ${count} more.`,
    saveWithout: (count: number): string => (count === 1 ? "Save without it" : "Save without them"),
    cancel: "Cancel",
  },
  es: {
    undescribed: "Esta imagen no tiene descripción. Edita la pregunta para añadirla.",
    unread:
      "Este dispositivo no ha podido leer un archivo tan grande. Comprueba la conexión, o divide el archivo.",
    inQuestion: (place) => `Cambia o quita la imagen de la pregunta ${place}.`,
    uploading: (done, total) => `Subiendo imágenes: ${done} de ${total}`,
    damagedTitle: (count) =>
      count === 1 ? "Una imagen no se puede abrir" : "Algunas imágenes no se pueden abrir",
    damagedHint:
      "La copia del archivo está dañada, o es de un tipo que este navegador no muestra. Puedes guardar ahora y añadirla después en el editor.",
    more: (count) => `Y ${count} más.`,
    saveWithout: (count) => (count === 1 ? "Guardar sin ella" : "Guardar sin ellas"),
    cancel: "Cancelar",
  },
});
