import type { ArenaRules } from "../games/arena/rules";
import { messages } from "./messages";

export const arenaRecordMessages = messages({
  en: {
    title: "Your record",
    unplayed: "Nothing yet. Play a match, and your wins will show here.",
    matches: "Matches won",
    duels: "Duels won",
    accuracy: "Right answers",
    time: "Time to answer",
    byDuckie: "Matches won as a team, by Duckie",
    byLane: "Matches won as a team, by lane",
    packsCount: "A match from a pack counts here as won or lost, but in no other figure.",
    wonOf: (won: number, played: number) => `${won} of ${played}`,
  },
  es: {
    title: "Tu historial",
    unplayed: "Aún no hay nada. Juega una partida y aquí verás tus victorias.",
    matches: "Partidas ganadas",
    duels: "Duelos ganados",
    accuracy: "Aciertos",
    time: "Tiempo de respuesta",
    byDuckie: "Partidas ganadas en equipo, por pato",
    byLane: "Partidas ganadas en equipo, por calle",
    packsCount:
      "Las partidas con un paquete cuentan aquí como ganadas o perdidas, pero no en las demás cifras.",
    wonOf: (won, played) => `${won} de ${played}`,
  },
});

export const arenaGuideMessages = messages({
  en: {
    intro:
      "Blue against Red, three a side. Each player fights one rival in one lane, by answering questions. The first team to win two lanes wins, and a lane still being fought is cancelled.",
    duckies: "The Duckies",
    oneAbility: "Each has one ability.",
    abilities:
      "Arm it, then answer: your rival learns of it only at the reveal. Debugger acts at once, and everyone sees that you used it.",
    topics: ({ combat, rounds, secondsPerQuestion, suddenDeathRounds }: ArenaRules) => [
      {
        title: "Picks",
        text: "Choose a Duckie that no teammate has, and then a lane by its topic. Your rivals’ lanes stay hidden until all six have locked. If your time runs out, the game picks for you.",
      },
      {
        title: "A duel",
        text: `You both start with ${combat.health} health and get the same question, with four options and ${secondsPerQuestion} s. A right answer deals ${combat.damage}, plus up to ${combat.speedBonus} for speed, and both blows land together. Knock your rival out, or be the healthier after ${rounds} rounds.`,
      },
      {
        title: "Sudden death",
        text: `After a tie or a double knockout there are no abilities: the only right answer wins, or the faster of two. After ${suddenDeathRounds} rounds with none, a coin decides.`,
      },
      {
        title: "Keyboard",
        text: "The digits or the arrows choose a Duckie or a lane, and Enter confirms it. The keys A to D answer, and R is your ability.",
      },
    ],
    computers: "Computers",
  },
  es: {
    intro:
      "Azul contra Rojo, tres por equipo. Cada cual se enfrenta a un rival en una calle, respondiendo preguntas. Gana el primer equipo que se lleve dos calles, y la que siga en juego se cancela.",
    duckies: "Los patos",
    oneAbility: "Cada uno tiene una habilidad.",
    abilities:
      "Actívala y después responde: tu rival no lo sabrá hasta que acabe la ronda. Debugger actúa al momento, y todos ven que lo has usado.",
    topics: ({ combat, rounds, secondsPerQuestion, suddenDeathRounds }) => [
      {
        title: "Elegir",
        text: "Elige un pato que no tenga nadie de tu equipo, y luego una calle según su tema. Las calles de tus rivales son secretas hasta que eligen los seis. Si se te acaba el tiempo, el juego elige por ti.",
      },
      {
        title: "Un duelo",
        text: `Los dos empiezan con ${combat.health} de vida y reciben la misma pregunta, con cuatro opciones y ${secondsPerQuestion} s. Un acierto hace ${combat.damage} de daño, y hasta ${combat.speedBonus} más por rapidez; los dos golpes llegan a la vez. Deja K. O. a tu rival, o ten más vida tras ${rounds} rondas.`,
      },
      {
        title: "Muerte súbita",
        text: `Tras un empate o un doble K. O. no hay habilidades: gana el único acierto, o el más rápido de los dos. Tras ${suddenDeathRounds} rondas sin aciertos, se decide a cara o cruz.`,
      },
      {
        title: "Teclado",
        text: "Los números o las flechas eligen pato o calle, e Intro lo confirma. Las teclas de la A a la D responden, y R es tu habilidad.",
      },
    ],
    computers: "Ordenadores",
  },
});
