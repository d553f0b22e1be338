import { MB, PACK_LIMITS } from "../games/questions/pack-limits";
import { PICTURE_LIMITS as PICTURES } from "../questions/packs/pictures";
import { messages } from "./messages";

const { packs, quotaBytes } = PACK_LIMITS;
const megabytes = quotaBytes / 2 ** 20;

export const packErrors = messages({
  en: {
    "pack-not-found": "There is no such pack. Its maker may have deleted it.",
    "pack-quota": `You can keep ${packs} packs, of ${megabytes} MB in all. Export and delete one to make room.`,
    "guest-storage-full":
      "This site has no more space for what guests save. Sign in, and try again.",
    "pack-changed": "That pack has been edited somewhere else since you opened it.",
    "pack-unsuitable": "That game cannot be played with this pack.",
    "not-a-picture": "A picture must be a JPEG, a PNG, a WebP or a GIF.",
    "picture-too-large": `A picture may have ${PICTURES.bytes / MB} MB and ${PICTURES.pixels / 1e6} megapixels at most.`,
    "picture-not-found": "That picture is no longer on this site.",
    "picture-quota": `You can keep ${PICTURES.kept} pictures, of ${PICTURES.quotaBytes / MB} MB in all. Take some out of your packs to make room.`,
    "too-many-pictures": `A pack may have ${PICTURES.inPack} pictures, of ${PICTURES.packBytes / MB} MB in all. Split it in two.`,
    "replay-private": "This replay opens only to those who played, and to the pack’s maker.",
    "question-not-found": "That game has no such built-in question.",
  },
  es: {
    "pack-not-found": "Ese paquete no existe. Puede que lo hayan borrado.",
    "pack-quota": `Puedes guardar ${packs} paquetes, de ${megabytes} MB en total. Exporta y borra alguno para hacer sitio.`,
    "guest-storage-full":
      "A este sitio no le queda espacio para lo que guardan los invitados. Inicia sesión y vuelve a intentarlo.",
    "pack-changed": "Ese paquete se ha editado en otro sitio desde que lo abriste.",
    "pack-unsuitable": "Ese juego no se puede jugar con este paquete.",
    "not-a-picture": "La imagen debe ser JPEG, PNG, WebP o GIF.",
    "picture-too-large": `Una imagen puede tener ${PICTURES.bytes / MB} MB y ${PICTURES.pixels / 1e6} megapíxeles como máximo.`,
    "picture-not-found": "Esa imagen ya no está en este sitio.",
    "picture-quota": `Puedes guardar ${PICTURES.kept} imágenes, de ${PICTURES.quotaBytes / MB} MB en total. Quita algunas de tus paquetes para hacer sitio.`,
    "too-many-pictures": `En un paquete caben ${PICTURES.inPack} imágenes, de ${PICTURES.packBytes / MB} MB en total. Divídelo en dos.`,
    "replay-private": "Esta repetición solo se abre a quienes jugaron y a quien creó el paquete.",
    "question-not-found": "Esa partida no tiene esa pregunta de la casa.",
  },
});

export const missingKind = messages({
  en: {
    choice:
      "It needs questions with options that can fairly be cut to a few, and the pack has none.",
    fewer: `A match can ask a whole pack only if it has ${PACK_LIMITS.inOneMatch} questions or fewer.`,
    kinds: "The pack has no question of the kinds that the rules ask for.",
    number: "It needs questions whose answer is a number, and the pack has none.",
  },
  es: {
    choice:
      "Necesita preguntas con opciones que sigan siendo justas al dejar solo algunas, y el paquete no tiene ninguna.",
    fewer: `Una partida solo puede hacer todas las preguntas de un paquete si son ${PACK_LIMITS.inOneMatch} o menos.`,
    kinds: "El paquete no tiene ninguna pregunta de los tipos que piden las reglas.",
    number: "Necesita preguntas cuya respuesta sea un número, y el paquete no tiene ninguna.",
  },
});
