import { PACK_LIMITS } from "../games/questions/pack-limits";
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
    "replay-private": "Esta repetición solo se abre a quienes jugaron y a quien creó el paquete.",
    "question-not-found": "Esa partida no tiene esa pregunta de la casa.",
  },
});

export const missingKind = messages({
  en: {
    choice: "It needs questions with options, and the pack has none.",
    number: "It needs questions whose answer is a number, and the pack has none.",
  },
  es: {
    choice: "Necesita preguntas con opciones, y el paquete no tiene ninguna.",
    number: "Necesita preguntas cuya respuesta sea un número, y el paquete no tiene ninguna.",
  },
});
