import { messages } from "./messages";

export const guideMessages = messages({
  en: {
    title: "With friends",
    topics: [
      {
        title: "Invite",
        text: "Create a room and send its link, read out its code, or let them scan it. Anyone else with the code can watch.",
      },
      {
        title: "Quick match",
        text: "No friend at hand? A game for two pairs you with whoever else is looking, on standard rules and with a clock.",
      },
      {
        title: "Come and go",
        text: "Your seat waits if you reload or your phone goes to sleep. The home page lists your games, and a room closes after a day without play.",
      },
      {
        title: "Clocks",
        text: "Whoever creates the room may set a time for each turn, or a total with a bonus per move. Run out, and you lose.",
      },
      {
        title: "An empty chair",
        text: "A rival shows as away after a minute. After five minutes away on their turn, you can claim the win.",
      },
      { title: "Rematch", text: "Same room, same rules, and the loser starts." },
    ],
  },
  es: {
    title: "Con amigos",
    topics: [
      {
        title: "Invitar",
        text: "Crea una sala y envía su enlace, dicta el código o deja que lo escaneen. Cualquier otra persona con el código puede mirar.",
      },
      {
        title: "Partida rápida",
        text: "¿No tienes con quién? En los juegos para dos te emparejamos con quien esté buscando, con reglas estándar y reloj.",
      },
      {
        title: "Ir y volver",
        text: "Tu asiento te espera si recargas o se bloquea el móvil. Tus partidas salen en el inicio, y una sala se cierra tras un día sin jugar.",
      },
      {
        title: "Relojes",
        text: "Quien crea la sala puede poner un tiempo por turno, o un total con un extra por jugada. Si se te acaba, pierdes.",
      },
      {
        title: "Una silla vacía",
        text: "Un rival aparece como ausente al cabo de un minuto. Si pasa cinco minutos ausente en su turno, puedes reclamar la victoria.",
      },
      { title: "Revancha", text: "Misma sala, mismas reglas, y empieza quien ha perdido." },
    ],
  },
});
