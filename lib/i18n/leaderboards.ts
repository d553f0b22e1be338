import { messages } from "./messages";

export const leaderboardMessages = messages({
  en: {
    hint: "Who is ahead in each game, this week and ever.",
    game: "Game",
    period: "Period",
    periods: { "all-time": "All time", weekly: "This week" },
    rank: "Rank",
    player: "Player",
    score: "Score",
    you: "You",
    empty: "Nobody is on this board yet. First place is there for the taking.",
    emptyWeek: "Nobody has made this board this week. First place is there for the taking.",
    week: (day: string) => `Since Monday ${day}, midnight UTC.`,
    provisional: "A rating with a ? is provisional, and ranks below the settled ones.",
    howTo: {
      rating: (terms: string) => `It counts rated matches: everyone signed in, with ${terms}.`,
      score: (terms: string) => `It counts your best score, signed in and with ${terms}.`,
      bots: (terms: string) =>
        `It counts a bot’s matches against a built-in level or another owner’s bot, with ${terms}.`,
    },
    levels: "The computer’s levels are there to measure against: their ratings never change.",
    unranked: "Unranked",
    makeBot: "Make your own bot",
    play: "Play",
  },
  es: {
    hint: "Quién va por delante en cada juego, esta semana y desde siempre.",
    game: "Juego",
    period: "Periodo",
    periods: { "all-time": "Desde siempre", weekly: "Esta semana" },
    rank: "Puesto",
    player: "Jugador",
    score: "Puntos",
    you: "Tú",
    empty: "Aún no hay nadie en esta clasificación. El primer puesto está libre.",
    emptyWeek: "Esta semana aún no ha entrado nadie. El primer puesto está libre.",
    week: (day) => `Desde el lunes ${day} a las 0:00 UTC.`,
    provisional: "Una puntuación con ? es provisional y va por detrás de las asentadas.",
    howTo: {
      rating: (terms) =>
        `Cuentan las partidas puntuables: entre jugadores con cuenta, con ${terms}.`,
      score: (terms) => `Cuenta tu mejor marca, con la sesión iniciada y ${terms}.`,
      bots: (terms) =>
        `Cuentan las partidas de un bot contra un nivel del ordenador o un bot de otra persona, con ${terms}.`,
    },
    levels: "Los niveles del ordenador sirven de referencia: su puntuación nunca cambia.",
    unranked: "Sin puesto",
    makeBot: "Crea tu propio bot",
    play: "Jugar",
  },
});
