import { messages } from "./messages";

/** The full-screen notices, such as "not found". Pages with little room to spare do not load these. */
export const noticeMessages = messages({
  en: {
    pageNotFound: "Nothing in this box",
    pageNotFoundHint: "There is no page at this address.",
    roomNotFound: "No room with that code",
    roomNotFoundHint: "Check the code. A room also closes after a day without play.",
    offline: "No connection",
    offlineHint: "We can’t reach the server. Games against the computer still work.",
    busy: "One moment, please",
    tooManyCodes: "Use the invitation’s link",
    tooManyCodesHint:
      "Too many wrong codes have been tried here, so typed codes are paused. Ask for the room’s link or scan its QR code: those always work.",
  },
  es: {
    pageNotFound: "Esta caja está vacía",
    pageNotFoundHint: "No hay ninguna página en esta dirección.",
    roomNotFound: "No hay sala con ese código",
    roomNotFoundHint: "Revisa el código. Además, las salas se cierran tras un día sin jugar.",
    offline: "Sin conexión",
    offlineHint: "No podemos conectar con el servidor. Aún puedes jugar contra el ordenador.",
    busy: "Un momento, por favor",
    tooManyCodes: "Usa el enlace de la invitación",
    tooManyCodesHint:
      "Se han probado demasiados códigos incorrectos desde aquí y, de momento, no se puede entrar con el código. Pide el enlace de la sala o escanea su código QR: esos funcionan siempre.",
  },
});
