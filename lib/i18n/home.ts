import { messages } from "./messages";

export const homeMessages = messages({
  en: {
    quickMatch: "Quick match",
    title: "Stay for a game",
    subtitle: "Send a link and you’re playing. Any phone, no sign-up.",
    resume: "Resume solo game",
    joinTitle: "Got a code?",
    joinByCode: "I have a code",
    code: "Room code",
    join: "Join",
    codeInvalid: (length: number) =>
      `A code has ${length} letters or digits, with no I, O, 0 or 1.`,
    gamesTitle: "Your games",
    noGames: "Nothing on the table yet. Games you start will wait for you here.",
    againstComputer: "Against the computer",
    onThisDevice: "On this device",
    yourTurn: "Your turn",
    offline: "We can’t reach the server, so online games aren’t listed.",
    onlineOff: "Online play is off",
    onlineOffHint: "This site has no storage set up for rooms. Games on this device still work.",
  },
  es: {
    quickMatch: "Partida rápida",
    title: "¿Echamos una partida?",
    subtitle: "Envía un enlace y a jugar. En cualquier móvil, sin registro.",
    resume: "Seguir contra el ordenador",
    joinTitle: "¿Tienes un código?",
    joinByCode: "Tengo un código",
    code: "Código de la sala",
    join: "Entrar",
    codeInvalid: (length) => `Un código tiene ${length} letras o cifras, sin I, O, 0 ni 1.`,
    gamesTitle: "Tus partidas",
    noGames: "La mesa está despejada. Las partidas que empieces te esperarán aquí.",
    againstComputer: "Contra el ordenador",
    onThisDevice: "En este dispositivo",
    yourTurn: "Te toca",
    offline: "No podemos conectar con el servidor, así que no se ven las partidas en línea.",
    onlineOff: "El juego en línea está desactivado",
    onlineOffHint:
      "Este sitio no tiene dónde guardar las salas. Las partidas en este dispositivo siguen funcionando.",
  },
});
