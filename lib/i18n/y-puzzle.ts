import { messages } from "./messages";

export const puzzleMessages = messages({
  en: {
    name: "Daily Y puzzle",
    task: "Blue to play and win",
    grades: ["Very easy", "Easy", "Fair", "Tricky", "Hard", "Very hard", "Fiendish"],
    gradeOf: (grade: number, of: number) => `Difficulty ${grade} of ${of}`,
    opening: (cell: string) =>
      `Red has just played ${cell}. Only one move wins: find it, and then join the three sides.`,
    thinking: "Red is thinking…",
    solving: "Working out the solution…",
    onTrack: (own: string, reply: string) => `${own} wins. Red answers ${reply}: keep going.`,
    miss: (cell: string) => `${cell} throws the win away. Try another move.`,
    misses: (count: number) =>
      count === 0 ? "No misses" : count === 1 ? "1 miss" : `${count} misses`,
    failed:
      "The defence didn’t load. Check your connection and try again: it doesn’t count as a miss.",
    unsaved: "This browser isn’t saving, so a reload loses the puzzle and your streak.",
    giveUp: "Show the solution",
    giveUpTitle: "Give up on today’s puzzle?",
    giveUpHint: "You’ll see how Blue wins from here, but today won’t count for your streak.",
    keepTrying: "Keep trying",
    solved: "Solved!",
    solution: "The solution",
    unsolved: "It beat me",
    start: "The puzzle’s position",
    step: (step: number, of: number, cell: string) =>
      `${step} of ${of}: ${step % 2 === 1 ? "Blue" : "Red"} plays ${cell}`,
    back: "Previous move",
    forward: "Next move",
    learn: "Learn to play Y",
  },
  es: {
    name: "Problema de Y del día",
    task: "Azul juega y gana",
    grades: ["Muy fácil", "Fácil", "Asequible", "Con miga", "Difícil", "Muy difícil", "Endiablado"],
    gradeOf: (grade, of) => `Dificultad ${grade} de ${of}`,
    opening: (cell) =>
      `Rojo acaba de jugar en ${cell}. Solo gana una jugada: encuéntrala y une los tres lados.`,
    thinking: "Rojo está pensando…",
    solving: "Buscando la solución…",
    onTrack: (own, reply) => `${own} gana. Rojo responde en ${reply}: sigue así.`,
    miss: (cell) => `Con ${cell} se escapa la victoria. Prueba otra jugada.`,
    misses: (count) => (count === 0 ? "Sin fallos" : count === 1 ? "1 fallo" : `${count} fallos`),
    failed: "No se ha cargado la defensa. Revisa la conexión y repite: no cuenta como fallo.",
    unsaved: "Este navegador no está guardando: si recargas, pierdes el problema y tu racha.",
    giveUp: "Ver la solución",
    giveUpTitle: "¿Te rindes por hoy?",
    giveUpHint: "Verás cómo gana Azul desde aquí, pero el día de hoy no contará para tu racha.",
    keepTrying: "Seguir intentándolo",
    solved: "¡Resuelto!",
    solution: "La solución",
    unsolved: "Ha podido conmigo",
    start: "La posición del problema",
    step: (step, of, cell) =>
      `${step} de ${of}: ${step % 2 === 1 ? "Azul" : "Rojo"} juega en ${cell}`,
    back: "Jugada anterior",
    forward: "Jugada siguiente",
    learn: "Aprende a jugar a Y",
  },
});
