import { messages } from "./messages";

export const arenaSetupMessages = messages({
  en: {
    title: "Set-up",
    topics: "Each lane’s topic",
    topicsHint: "A surprise is a technical topic that no other lane has.",
    allSurprises: "Surprise topics",
    difficulty: "Difficulty",
    difficulties: { rising: "Rising", easy: "Easy", medium: "Medium", hard: "Hard" },
    difficultyOf: (level: string) => `Difficulty: ${level.toLowerCase()}`,
    pickSeconds: "Time to pick a Duckie or a lane",
    level: "The computers’ level",
    simulated:
      "Computers are simulated: they are told the answer and miss on purpose, less often at a higher level.",
    computersAt: (level: string) => `Computers: ${level}`,
  },
  es: {
    title: "Ajustes de la partida",
    topics: "El tema de cada calle",
    topicsHint: "Una sorpresa es un tema técnico que no tiene ninguna otra calle.",
    allSurprises: "Temas sorpresa",
    difficulty: "Dificultad",
    difficulties: { rising: "Creciente", easy: "Baja", medium: "Media", hard: "Alta" },
    difficultyOf: (level) => `Dificultad ${level.toLowerCase()}`,
    pickSeconds: "Tiempo para elegir pato o calle",
    level: "Nivel de los ordenadores",
    simulated:
      "Los ordenadores son simulados: conocen la respuesta y fallan a propósito, menos cuanto más alto es su nivel.",
    computersAt: (level) => `Ordenadores: ${level}`,
  },
});

export const teamMessages = messages({
  en: {
    hint: "Choose a seat to move there, or to swap places.",
    sitHere: "Move here",
    swapWith: "Swap with",
    addComputer: (team: string) => `Seat a computer: ${team}`,
    shuffle: "Shuffle the teams",
  },
  es: {
    hint: "Elige un asiento para ocuparlo o para cambiar de sitio.",
    sitHere: "Sentarme aquí",
    swapWith: "Cambiar de sitio con",
    addComputer: (team) => `Sentar al ordenador: ${team}`,
    shuffle: "Sortear los equipos",
  },
});
