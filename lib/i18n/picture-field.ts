import { messages } from "./messages";

/** For the editor's picture field. */
export const pictureFieldMessages = messages({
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
    working: "Adding the picture…",
    added: "The picture has been added.",
    unopened: "That file cannot be opened as a picture. Try a JPEG or a PNG.",
    notUploaded: (why: string) =>
      `The picture is not uploaded yet, and will be when you save the pack. ${why}`,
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
    working: "Añadiendo la imagen…",
    added: "Se ha añadido la imagen.",
    unopened: "Ese archivo no se puede abrir como imagen. Prueba con un JPEG o un PNG.",
    notUploaded: (why) => `La imagen aún no se ha subido; se subirá al guardar el paquete. ${why}`,
  },
});
