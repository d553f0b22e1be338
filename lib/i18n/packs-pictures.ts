import { messages } from "./messages";

/** For adding pictures to a pack. */
export const packPictureMessages = messages({
  en: {
    picture: "Picture (optional)",
    choose: "Choose",
    photograph: "Take a photo",
    orDrop: "Or drop one here, or paste it.",
    replace: "Replace",
    remove: "Remove the picture",
    description: "Description of the picture",
    descriptionHint:
      "For players who cannot see it. Do not give the answer away: “A red flag with a white cross”, not “The flag of Denmark”.",
    undescribed: "This picture has no description. Edit the question to add one.",
    working: "Adding the picture…",
    added: "The picture has been added.",
    unopened: "That file cannot be opened as a picture. Try a JPEG or a PNG.",
    notUploaded: (why: string) =>
      `The picture is not uploaded yet, and will be when you save the pack. ${why}`,
    unread:
      "This device could not read such a large file. Check your connection, or split the file.",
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
    picture: "Imagen (opcional)",
    choose: "Elegir",
    photograph: "Hacer foto",
    orDrop: "O suéltala aquí, o pégala.",
    replace: "Cambiar",
    remove: "Quitar la imagen",
    description: "Descripción de la imagen",
    descriptionHint:
      "Para quien no pueda verla. No desveles la respuesta: «Una bandera roja con una cruz blanca», y no «La bandera de Dinamarca».",
    undescribed: "Esta imagen no tiene descripción. Edita la pregunta para añadirla.",
    working: "Añadiendo la imagen…",
    added: "Se ha añadido la imagen.",
    unopened: "Ese archivo no se puede abrir como imagen. Prueba con un JPEG o un PNG.",
    notUploaded: (why) => `La imagen aún no se ha subido; se subirá al guardar el paquete. ${why}`,
    unread:
      "Este dispositivo no ha podido leer un archivo tan grande. Comprueba la conexión, o divide el archivo.",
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
