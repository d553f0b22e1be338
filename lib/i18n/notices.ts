import { messages } from "./messages";

/** The full-screen notices, such as "not found" and "no connection". */
export const noticeMessages = messages({
  en: {
    pageNotFound: "Nothing in this box",
    pageNotFoundHint: "There is no page at this address.",
    roomNotFound: "No room with that code",
    roomNotFoundHint: "Check the code. A room also closes after a day without play.",
    offline: "No connection",
    offlineHint: "We can’t reach the server. Games against the computer still work.",
    onlineOff: "Online play is off",
    onlineOffHint: "This site has no storage set up for rooms. Games on this device still work.",
    busy: "One moment, please",
    tooManyCodes: "Use the invitation’s link",
    tooManyCodesHint:
      "Too many wrong codes have been tried here, so typed codes are paused. Ask for the room’s link or scan its QR code: those always work.",
    laterRelease: "There’s a newer version",
    laterReleaseHint: "It saved your game, and this one can’t open it. Reload to carry on.",
    startOver: "Discard it and start again",
  },
  es: {
    pageNotFound: "Esta caja está vacía",
    pageNotFoundHint: "No hay ninguna página en esta dirección.",
    roomNotFound: "No hay sala con ese código",
    roomNotFoundHint: "Revisa el código. Además, las salas se cierran tras un día sin jugar.",
    offline: "Sin conexión",
    offlineHint: "No podemos conectar con el servidor. Aún puedes jugar contra el ordenador.",
    onlineOff: "El juego en línea está desactivado",
    onlineOffHint:
      "Este sitio no tiene dónde guardar las salas. Las partidas en este dispositivo siguen funcionando.",
    busy: "Un momento, por favor",
    tooManyCodes: "Usa el enlace de la invitación",
    tooManyCodesHint:
      "Se han probado demasiados códigos incorrectos desde aquí y, de momento, no se puede entrar con el código. Pide el enlace de la sala o escanea su código QR: esos funcionan siempre.",
    laterRelease: "Hay una versión más nueva",
    laterReleaseHint: "Tu partida se guardó con ella y esta no puede abrirla. Recarga para seguir.",
    startOver: "Descartarla y empezar otra",
  },
});
